// A program cannot tell a mount from a broken machine, and neither can the model that reads its output. A note names
// the limit and the policy key behind it. The kernel does not report what it refused, so this goes by symptoms.
import { basename, dirname, relative } from "node:path";
import { type Effect, isWithin, show } from "@asw/core";
import { BACKGROUND_ENDED } from "@asw/core/processes";
import type { Grants, Report } from "@asw/sandbox";
import type { Judge } from "../judge/judge.js";

const DENIED = /permission denied|EACCES|not permitted|EPERM/i;
const READ_ONLY = /read-only file system|EROFS|resource busy|EBUSY|cross-device link|EXDEV/i;
const UNREACHABLE =
  /network is unreachable|ENETUNREACH|EAI_AGAIN|ENOTFOUND|not resolve|name resolution|name or service not known|dns error|no such host|fetch failed/i;
const REFUSED = /ECONNREFUSED|connection refused|failed to connect|couldn't connect/i;

/** The files that tools load by themselves, and do without in silence. */
const LOADED_SILENTLY = /^\.(?:env|dev\.vars|npmrc|yarnrc|pypirc|netrc)/i;
const NAMED_FILES = 5;
/** Enough of each end of a stream to hold an error message. */
const SEARCHED_LENGTH = 32 * 1024;

export interface Ended {
  report: Report;
  grants: Grants;
  effects: readonly Effect[];
  cwd: string;
  /** Whether the workspace has not yet said this about this command. */
  isNews(note: string): boolean;
}

/** What the limits of the sandbox may have done to a command's result. */
export function notesOn(ended: Ended, judge: Judge): string[] {
  const { result, gitRefusals, busyPorts, leftProcesses } = ended.report;
  const output = [result.stderr, result.stdout].map(endsOf).join("\n");
  const ports = busyPorts.map(
    (port) => `Port ${port} of network.expose is in use on this machine, so it was not exposed.`,
  );
  return [
    ...gitRefusals,
    maskNote(ended, output, judge),
    readOnlyNote(ended, output, judge),
    networkNote(ended, output),
    ...(ended.grants.background ? ports : []),
    leftProcesses ? BACKGROUND_ENDED : undefined,
  ].flatMap((note) => note ?? []);
}

function maskNote({ report, effects, cwd, isNews }: Ended, output: string, { root }: Judge): string | undefined {
  const noteOn = (paths: string[]): string =>
    `${listOf(paths, root)} hidden from this command. If a program must load a secret file, the user can list it in secrets.passFiles.`;
  const failed = DENIED.test(output) || READ_ONLY.test(output) || report.result.exitCode !== 0;
  const named = failed ? report.masked.filter((path) => mentions(output, path)) : [];
  if (named.length > 0) return noteOn(named);

  // With no sign in the output, it is said once for a command, and only if that runs the project's scripts or tools.
  if (!mayLoadSettings(effects)) return undefined;
  const nearby = report.masked.filter((path) => LOADED_SILENTLY.test(basename(path)) && isWithin(dirname(path), cwd));
  return nearby.length > 0 && isNews(noteOn(nearby)) ? noteOn(nearby) : undefined;
}

function mayLoadSettings(effects: readonly Effect[]): boolean {
  const inline = new Set(effects.flatMap(({ rule, program }) => (rule === "command.inline-code" ? [program] : [])));
  return effects.some(
    ({ git, program, unlistedChanges, rule }) =>
      git === undefined && !inline.has(program) && (unlistedChanges || rule === "command.install"),
  );
}

function readOnlyNote({ report }: Ended, output: string, { root, writable }: Judge): string | undefined {
  const complaints = output
    .split("\n")
    .filter((line) => READ_ONLY.test(line))
    .join("\n");
  if (complaints === "") return undefined;
  const isNamed = (path: string): boolean => path !== root && mentions(complaints, path);
  if (report.masked.some(isNamed)) return undefined;
  const named = report.readOnly.filter(isNamed);
  if (writable && !writable.has(root)) return "This command could change only what paths.writable lists.";
  if (named.length === 0) {
    return "This command could change only the workspace and /tmp, and could not move a folder that holds a protected path. The user can add a folder to paths.writeRoots.";
  }
  const git = named.some((path) => basename(path) === ".git")
    ? " A repository can be changed only by a command line that itself runs git."
    : "";
  return `${listOf(named, root)} read-only for this command, being protected by default, by paths.protect or by secrets.passFiles.${git}`;
}

function networkNote({ report: { result }, grants: { network } }: Ended, output: string): string | undefined {
  if (network === "machine") return undefined;
  const isUnreachable = UNREACHABLE.test(output);
  if (network === "none") {
    if (!isUnreachable && !REFUSED.test(output) && !result.timedOut) return undefined;
    return "This command ran without network. With a network key in the policy, commands reach each other's servers and the hosts in network.allow.";
  }
  if (REFUSED.test(output) && /localhost|127\.0\.0\.1|::1/.test(output)) {
    return 'Here, localhost is the workspace\'s private network. To reach a service of this machine, the user can add "localhost:PORT" to network.allow.';
  }
  if (!isUnreachable) return undefined;
  return "The hosts in network.allow can be reached only through the proxy in HTTP_PROXY and HTTPS_PROXY. A program that ignores these has no network.";
}

/** By its whole name, so that "process.env" and ".gitignore" are not taken for .env and .git. */
function mentions(text: string, path: string): boolean {
  const name = basename(path);
  for (let at = text.indexOf(name); at >= 0; at = text.indexOf(name, at + 1)) {
    if (!/\w/.test(text.charAt(at - 1) + text.charAt(at + name.length))) return true;
  }
  return false;
}

function listOf(paths: readonly string[], root: string): string {
  const names = paths.slice(0, NAMED_FILES).map((path) => show(isWithin(root, path) ? relative(root, path) : path));
  const more = paths.length > NAMED_FILES ? ` and ${paths.length - NAMED_FILES} more` : "";
  return `${names.join(", ")}${more} ${paths.length === 1 ? "was" : "were"}`;
}

function endsOf(text: string): string {
  return text.length > 2 * SEARCHED_LENGTH
    ? `${text.slice(0, SEARCHED_LENGTH)}\n${text.slice(-SEARCHED_LENGTH)}`
    : text;
}
