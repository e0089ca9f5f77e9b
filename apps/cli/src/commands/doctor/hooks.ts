import { existsSync } from "node:fs";
import { isAbsolute } from "node:path";
import { messageOf } from "@asw/core/files";
import type { Project } from "@asw/workspace/projects";
import { Fields } from "../../hosts/fields.js";
import { hasRunner } from "../../hosts/hand-over.js";
import { type FormerEntry, formerGlobalEntry, formerProjectEntries } from "../../hosts/install/former-entries.js";
import { projectListFile } from "../../hosts/install/hook-command.js";
import type { HostSetup, InstalledHook, Place } from "../../hosts/install/host-setup.js";
import { HAS_LAUNCHER, launcherFile } from "../../hosts/install/launcher.js";
import { SETUPS } from "../../hosts/setups.js";
import { listedAt, readProjectList } from "../../settings/project-list.js";
import { wordsOf } from "../../settings/shell-words.js";
import type { Findings } from "./check.js";
import { sendTestCall } from "./test-call.js";
import { checkVersion } from "./versions.js";

export interface HookStatus {
  host: string;
  /** Left out if the host is not set up here, or is not on PATH. */
  version?: string;
  /** The settings files that hold the hook, if it is meant to guard this folder. */
  files: string[];
  /** Whether the host would be guarded if it were started here. */
  guarded: boolean;
  /** Whether the code that it runs would be confined, given a back end. */
  confines: boolean;
  problems: string[];
  warnings: string[];
  leavesOpen: string[];
}

type Found = Pick<HookStatus, "files" | "problems" | "warnings">;

/** Whether each host, started in `folder`, would run the hook, and whether the hook would then answer. */
export function checkHooks(project: Project, folder: string): Findings & { hooks: HookStatus[] } {
  const hooks = SETUPS.map((setup): HookStatus => {
    const found = inspect(setup, project, folder);
    const { files } = found;
    const { version, ...ofVersion } = files.length > 0 ? checkVersion(setup, project.root) : {};
    const problems = [...found.problems, ...(ofVersion.problems ?? [])];
    const guarded = files.length > 0 && problems.length === 0;
    const isWanted = guarded && project.policy.commands?.confine !== false;
    const lack = isWanted ? whyUnconfined(setup) : undefined;
    const warnings = [...found.warnings, ...(ofVersion.warnings ?? []), ...(lack ? [lack] : [])];
    const confines = isWanted && !lack;
    return {
      host: setup.host.name,
      version,
      files,
      problems,
      warnings,
      guarded,
      confines,
      leavesOpen: setup.leavesOpen,
    };
  });
  const isUnused = hooks.every(({ files, problems }) => files.length + problems.length === 0);
  const unused = "No host is set up for this folder, so an agent started here is unguarded. Run `asw init HOST`.";
  return {
    hooks,
    rows: hooks.flatMap(rowsOf),
    warnings: hooks.flatMap(({ warnings }) => warnings),
    problems: isUnused ? [unused] : hooks.flatMap(({ problems }) => problems),
  };
}

function whyUnconfined({ host }: HostSetup): string | undefined {
  const lead = `The commands of ${host.title} are judged, but not confined`;
  if (!host.handOver) return `${lead}, because it lets no hook change how they start.`;
  if (!HAS_LAUNCHER) return `${lead}, because nothing can confine them on Windows.`;
  if (hasRunner(host) || host.handOver(new Fields({}, "a call"))) return undefined;
  return `${lead}: its setup is from an earlier version, or for another state folder. Run \`asw init ${host.name}\`.`;
}

function rowsOf({
  host,
  version = "unknown",
  files,
  guarded,
  confines,
  problems,
  leavesOpen,
}: HookStatus): [string, string][] {
  if (problems.length > 0) return [[host, "NOT guarded: see below"]];
  if (!guarded) return [[host, `not set up (asw init ${host})`]];
  return [
    [host, `guarded by ${files.join(", ")} (version ${version}), code ${confines ? "confined" : "NOT confined"}`],
    ...leavesOpen.map((gap): [string, string] => ["", `open: ${gap}`]),
  ];
}

function inspect(setup: HostSetup, project: Project, folder: string): Found {
  try {
    const { root } = project;
    const installed = setup.installed();
    const global = formerGlobalEntry(setup);
    if (global) return inspectFormer(setup, global, { folder, root, file: global.file });
    if (installed && isMeantFor(setup, project, folder)) {
      return inspectInstalled(setup, installed, { folder, root, file: setup.file() });
    }
    const [former] = [root, project.home].flatMap((each) => formerProjectEntries(setup, each));
    if (former) return inspectFormer(setup, former, { folder, root, file: former.file });
    const isLost = !installed && existsSync(projectListFile(setup.host)) && isMeantFor(setup, project, folder);
    const problems = isLost ? [`The hook is gone from ${setup.file()}. Run \`asw init ${setup.host.name}\`.`] : [];
    return { files: [], problems, warnings: [] };
  } catch (error) {
    return { files: [], problems: [messageOf(error)], warnings: [] };
  }
}

function isMeantFor({ host }: HostSetup, project: Project, folder: string): boolean {
  const list = readProjectList(projectListFile(host));
  return Boolean(list.everywhere ?? listedAt(list, folder)?.choice ?? project.isSetUp);
}

function inspectInstalled(setup: HostSetup, { command, missing }: InstalledHook, place: Place): Found {
  const remedy = `Run \`asw init ${setup.host.name}\`.`;
  const gone = gonePaths(setup, command, place.file);
  const uncalled =
    missing.length > 0 ? [`${place.file} does not call the hook for ${missing.join("; ")}. ${remedy}`] : [];
  // What an earlier version installed still guards all that it did then.
  const isEarlier = HAS_LAUNCHER && gone.length === 0 && !existsSync(launcherFile(setup.host));
  const earlier = `The hook in ${place.file} is from an earlier version, and stops working when Node is upgraded. ${remedy}`;
  const problems = [
    ...(isEarlier ? [] : uncalled),
    ...(gone.length > 0 ? gone : sendTestCall(setup, command, place.folder)),
    ...(setup.unreadable?.(place.file) ?? []),
    ...setup.reasonsToSkip(place),
  ];
  return {
    files: [place.file],
    problems,
    warnings: [...(isEarlier ? [earlier, ...uncalled] : []), ...(setup.warnings?.(place) ?? [])],
  };
}

/** A cloned repository can put any command into its settings, so a project's entry is looked at but never run. */
function inspectFormer(setup: HostSetup, { file, command }: FormerEntry, place: Place): Found {
  const { name, title } = setup.host;
  const isInProject = file !== setup.file() && file !== setup.formerFile?.();
  const isOutOfReach = isInProject && !(setup.projectFiles ?? []).some((each) => file === `${place.folder}/${each}`);
  const gone = gonePaths(setup, command, file);
  const problems = [
    ...(isOutOfReach ? [`${title} may not read ${file} when it is started here. Run \`asw init ${name}\`.`] : []),
    ...(isInProject || gone.length > 0 ? gone : sendTestCall(setup, command, place.folder)),
    ...(setup.unreadable?.(place.file) ?? []),
    ...setup.reasonsToSkip(place),
  ];
  const warning = `The hook in ${file} is from an earlier version, and misses some calls. Run \`asw init ${name}\`.`;
  return { files: [file], problems, warnings: [warning] };
}

function gonePaths({ host }: HostSetup, command: string, file: string): string[] {
  return wordsOf(command)
    .filter((word) => isAbsolute(word) && !existsSync(word))
    .map((path) => `The hook in ${file} needs ${path}, which is gone. Run \`asw init ${host.name}\`.`);
}
