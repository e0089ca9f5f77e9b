import { basename } from "node:path";
import type { Effect } from "@asw/core";
import { BACKGROUND_ENDED } from "@asw/core/processes";
import type { Grants, Report } from "@asw/sandbox";
import type { Judge } from "../../judge/judge.js";
import {
  DENIED,
  endsOf,
  hiddenNote,
  listOf,
  loadedSilently,
  mayLoadSettings,
  mentions,
  READ_ONLY,
} from "../symptoms.js";

const UNREACHABLE =
  /network is unreachable|ENETUNREACH|EAI_AGAIN|ENOTFOUND|not resolve|name resolution|name or service not known|dns error|no such host|fetch failed/i;
const REFUSED = /ECONNREFUSED|connection refused|failed to connect|couldn't connect/i;

export interface Ended {
  report: Report;
  grants: Grants;
  effects: readonly Effect[];
  cwd: string;
  /** Whether the workspace has yet to say that a .env is hidden. It is true only once. */
  isNews(): boolean;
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
  const failed = DENIED.test(output) || READ_ONLY.test(output) || report.result.exitCode !== 0;
  const named = failed ? report.masked.filter((path) => mentions(output, path)) : [];
  if (named.length > 0) return hiddenNote(named, root);
  const silent = mayLoadSettings(effects) ? loadedSilently(report.masked, cwd) : [];
  return silent.length > 0 && isNews() ? hiddenNote(silent, root) : undefined;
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
  if (network === "none" || network === "private") {
    if (!isUnreachable && !REFUSED.test(output) && !result.timedOut) return undefined;
    return "This command ran without network, but for the servers of the workspace's own jobs. With a network key in the policy, commands reach the hosts in network.allow.";
  }
  if (REFUSED.test(output) && /localhost|127\.0\.0\.1|::1/.test(output)) {
    return 'Here, localhost is the workspace\'s private network. To reach a service of this machine, the user can add "localhost:PORT" to network.allow.';
  }
  if (!isUnreachable) return undefined;
  return "The hosts in network.allow can be reached only through the proxy in HTTP_PROXY and HTTPS_PROXY. A program that ignores these has no network.";
}
