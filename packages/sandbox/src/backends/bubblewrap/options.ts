import { closeSync, existsSync, openSync, readFileSync } from "node:fs";
import { attempt, isFolder } from "@asw/core/files";
import { graphicsDevices } from "../../layout/devices.js";
import { type Boundary, boundariesOf, pinnedFolders, type View } from "../../layout/view.js";
import type { Words } from "../backend.js";
import { assertFewMounts } from "./starter.js";

/**
 * The mounts for a view, in this order:
 *
 * 1. The machine, read-only, and a /dev with only harmless devices. Without --cap-drop, root could unmount a mask.
 * 2. A mount on each pinned folder. The kernel renames no mount point, even one that a later mount covers. Covering them
 *    keeps the project one file system, so that files can still be renamed and linked across it.
 * 3. The boundaries, outer ones first.
 * 4. The folders that bubblewrap made turn read-only, or a write to them would succeed and be lost.
 */
export function bubblewrapOptions(view: View): Words[] {
  const present = (paths: readonly string[]): string[] => paths.filter((path) => existsSync(path));
  const boundaries = boundariesOf({
    ...view,
    readOnly: present(view.readOnly),
    hidden: present([...view.hidden, ...view.sockets]),
  });
  const pinned = pinnedFolders(boundaries);
  assertFewMounts(boundaries.length + pinned.length);
  const withInner = new Set(boundaries.map(({ above }) => above));
  const emptied = boundaries.filter(({ path, access }) => access === "none" && isFolder(path));
  const devices = graphicsDevices().flatMap((path) => ["--dev-bind-try", path, path]);
  const ownSession = view.mayHaveTerminal && canTypeIntoTerminal() ? ["--new-session", "--die-with-parent"] : [];
  return [
    {
      words: ["--unshare-user", "--cap-drop", "ALL", ...ownSession, "--ro-bind", "/", "/", "--dev", "/dev", ...devices],
    },
    ...pinned.map((path) => ({ words: ["--ro-bind-try", path, path] })),
    ...boundaries.map((boundary) => mountOf(boundary, withInner.has(boundary), view.standIns)),
    ...emptied.map(({ path }) => ({ words: ["--remount-ro", path], ifPresent: path })),
    { words: ["--remount-ro", "/dev"] },
  ];
}

/** A mask on a path that has gone would create that path on the machine. */
function mountOf({ path, access }: Boundary, hasInner: boolean, standIns: View["standIns"]): Words {
  if (access !== "none") return { words: [access === "write" ? "--bind-try" : "--ro-bind-try", path, path] };
  if (isFolder(path)) return { words: ["--perms", hasInner ? "111" : "000", "--tmpfs", path], ifPresent: path };
  // Devices cannot be opened on such a mount, so a read fails rather than finding an empty file.
  return { words: ["--ro-bind", standIns[path] ?? "/dev/null", path], ifPresent: path };
}

/** With TIOCSTI, a program can type a command for the shell that reads the terminal next. Linux 6.2 can turn that off. */
function canTypeIntoTerminal(): boolean {
  if (attempt(() => readFileSync("/proc/sys/dev/tty/legacy_tiocsti", "utf8")) === "0\n") return false;
  const terminal = attempt(() => openSync("/dev/tty", "r"));
  if (terminal !== undefined) closeSync(terminal);
  return terminal !== undefined;
}
