import { hash } from "node:crypto";
import { existsSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { isWithin } from "@asw/core";
import { attempt, realOrSame } from "@asw/core/files";
import { type Aftermath, accessAt, scratchFolder } from "@asw/sandbox/auto";
import type { Judge } from "../../judge/judge.js";
import { expandHome } from "../../policy/surroundings.js";
import { DENIED, endsOf, hiddenNote, listOf, loadedSilently, mentions, READ_ONLY } from "../symptoms.js";
import { scratchOf } from "./rules.js";

const WAY_OUT = "To ask the user to run it unconfined, start the line with ASW_UNCONFINED=1.";
const MAX_COMPLAINTS = 20;
const MAX_LINE_LENGTH = 1_000;
/** Quoted, or else up to a space or a colon. */
const NAMED_PATH = /['"‘`]([^'"‘’`]+)['"’`]|(?<![\w/.~])((?:~|\.\.)?\/[^\s:'"’`,)]+)/g;

/** Limits that show without a path. The first match counts. */
const OTHER_LIMITS: readonly (readonly [symptom: RegExp, limit: string])[] = [
  [
    /docker\.sock|podman\.sock|Docker daemon|Docker environment|container runtime/i,
    "Confined code cannot reach Docker.",
  ],
  [
    /\(publickey|authentication agent|Host key verification failed|could not read Username|gpg failed to sign|Bad owner or permissions/i,
    "Confined code gets no SSH or GPG keys, and no git credentials.",
  ],
  [/^sudo: /m, "Confined code cannot use sudo."],
  [
    /No usable sandbox|new namespace|unshare failed|sandbox_apply/i,
    "Confined code cannot start a sandbox of its own. A browser needs --no-sandbox.",
  ],
  [
    /open display|X server|connect to (?:session )?bus|error connecting to .*tmux/i,
    "Confined code cannot reach the desktop or tmux.",
  ],
];
const NOT_LOGGED_IN = /E40[134]|ENEEDAUTH|ERR_PNPM_FETCH_40[134]|\b401\b/;

export interface Ended {
  limits: Aftermath["limits"];
  cwd: string;
  session: string | undefined;
  /** Whether the line runs programs that load settings by themselves. */
  loadsSettings: boolean;
  /** The secret variables that it did not get. */
  withheld: readonly string[];
  /** Undefined if the host does not tell. */
  exitCode?: number | null;
  output?: string;
}

/** At most one note: on the limit that a command failed on, or else, once a session, on a .env that it could not load. */
export function noteOn(ended: Ended, judge: Judge): string | undefined {
  const hidden = ended.limits.flatMap(({ path, access }) => (access === "none" ? path : []));
  const inRoots = hidden.filter((path) => judge.pathGuard.readRoots.some((root) => isWithin(root, path)));
  const silent = ended.loadsSettings ? loadedSilently(inRoots, ended.cwd) : [];
  const limit = ended.exitCode === 0 ? undefined : limitBehind(endsOf(ended.output ?? ""), hidden, ended, judge);
  if (limit === undefined)
    return silent.length > 0 && isFirstTime(ended, judge) ? hiddenNote(silent, judge.root) : undefined;
  if (silent.some((path) => mentions(limit, path))) isFirstTime(ended, judge);
  return `${limit} ${WAY_OUT}`;
}

function limitBehind(output: string, hidden: readonly string[], ended: Ended, judge: Judge): string | undefined {
  const { root } = judge;
  const other = OTHER_LIMITS.find(([symptom]) => symptom.test(output))?.[1];
  if (other) return other;
  const complaints = output
    .split("\n")
    .filter((line) => DENIED.test(line) || READ_ONLY.test(line))
    .slice(0, MAX_COMPLAINTS)
    .map((line) => line.slice(0, MAX_LINE_LENGTH));
  const named = complaints.flatMap((line) => pathsIn(line, ended.cwd, judge));
  const isNamed = (path: string): boolean =>
    named.some((each) => isWithin(path, each)) ||
    (isWithin(root, path) && complaints.some((line) => mentions(line, path)));

  const unread = hidden.filter((path) => isNamed(path) || (basename(path) === ".npmrc" && NOT_LOGGED_IN.test(output)));
  if (unread.length > 0) return hiddenNote(unread, root);
  const unwritten = named.filter((path) => accessAt(ended.limits, path) === "read" && !isProgram(path, complaints));
  if (unwritten.length > 0 || complaints.some((line) => READ_ONLY.test(line))) return readOnlyNote(unwritten, judge);
  const variable = ended.withheld.find((name) => mentions(output, name));
  return variable && `${variable} was unset for this command, being secret. The user can list it in secrets.passEnv.`;
}

function readOnlyNote(paths: readonly string[], { root, writable, pathGuard }: Judge): string {
  const unique = [...new Set(paths)];
  const subject = unique.length > 0 ? `${listOf(unique, root)} read-only for this command. ` : "";
  if (writable && !writable.has(root)) return `${subject}Confined code can change only what paths.writable lists.`;
  const isInside =
    unique.length > 0 && unique.every((path) => pathGuard.writeRoots.some((each) => isWithin(each, path)));
  if (isInside) return `${subject}Confined code cannot change protected paths, or git's hooks and configuration.`;
  return `${subject}Confined code can change only the project, temp folders and tool caches, and cannot move or remove a secret or protected path. The user can add a folder to paths.writeRoots.`;
}

function pathsIn(line: string, cwd: string, { surroundings }: Judge): string[] {
  return Array.from(line.matchAll(NAMED_PATH), ([, quoted, bare = ""]) => quoted ?? bare)
    .filter((path) => !path.includes("\0") && !line.startsWith(`${path}: `))
    .map((path) => realOrSame(resolve(cwd, expandHome(path, surroundings.home))));
}

/** A shell says "Permission denied" of a script that is not executable, too. */
function isProgram(path: string, complaints: readonly string[]): boolean {
  return path.includes("/bin/") && !complaints.some((line) => READ_ONLY.test(line));
}

/** Remembered on disk, since every hook call is a process of its own. */
function isFirstTime({ session = "" }: Ended, judge: Judge): boolean {
  const name = `told-${hash("sha256", `${judge.root}\0${session}`).slice(0, 24)}`;
  if (existsSync(join(scratchOf(judge), name))) return false;
  // A host's own sandbox lets nothing be remembered, so there the hook after the call says it.
  return attempt(() => scratchFolder(scratchOf(judge), name)) !== undefined;
}
