import { boundariesOf, type PathAccess, pinnedFolders, type View } from "../layout/view.js";
import { type Backend, HOLDS_ALL, type Machine, type Probe } from "./backend.js";

const SANDBOX_EXEC = "/usr/bin/sandbox-exec";

/** A hidden file keeps its metadata, as under bubblewrap, so that listing its folder works. */
const READ = "file-read-data file-read-xattr";
const RULES: Readonly<Record<PathAccess, readonly string[]>> = {
  write: [`allow ${READ} file-write*`],
  read: [`allow ${READ}`, "deny file-write*"],
  none: [`deny ${READ} file-write*`],
};

const START: readonly string[] = [
  "(version 1)",
  "(allow default)",
  // Each of these has a program started outside: `open`, AppleScript and launchd.
  "(deny lsopen appleevent-send job-creation)",
  "(deny file-write*)",
  '(allow file-write* (regex #"^/dev/(null|zero|u?random|tty|ttys[0-9]+|ptmx|dtracehelper|stdout|stderr|fd/[0-9]+)$"))',
];

export function findSeatbelt(_machine: Machine, probe: Probe): Backend {
  return probe({
    name: "seatbelt",
    holds: HOLDS_ALL,
    holdsInsideProject: true,
    wrap: (view) => [{ words: [SANDBOX_EXEC, "-p", seatbeltProfile(view), "--"] }],
  });
}

/** The last rule that matches counts, so inner paths follow outer ones. Rules hold for paths that do not exist yet. */
export function seatbeltProfile(view: View): string {
  const boundaries = boundariesOf(view);
  const hidden = boundaries.flatMap(({ path, access }) => (access === "none" ? path : []));
  return [
    ...START,
    ...boundaries.flatMap(({ path, access }) => RULES[access].map((rule) => `(${rule} (subpath ${text(path)}))`)),
    ...[...pinnedFolders(boundaries), ...view.writable].map(
      (path) => `(deny file-write-unlink (literal ${text(path)}))`,
    ),
    ...view.sockets.map((path) => `(deny ${READ} file-write* (subpath ${text(path)}))`),
    // Connecting to a socket is no file operation.
    ...[...hidden, ...view.sockets].map(
      (path) => `(deny network-outbound (remote unix-socket (subpath ${text(path)})))`,
    ),
  ].join("\n");
}

/** A string of the profile's language, which is Scheme. */
function text(path: string): string {
  return `"${path.replace(/["\\]/g, "\\$&")}"`;
}
