// A hook's line names this script rather than Node, whose path often holds its version and is gone after an upgrade.
import { delimiter, join } from "node:path";
import { realOrSame } from "@asw/core/files";
import { searchPath } from "@asw/core/processes";
import { type FileChange, ownFileChange } from "../../settings/file-change.js";
import { shellLine } from "../../settings/shell-words.js";
import type { Host } from "../host.js";

/** Windows has no `sh`, and its Node keeps its path through upgrades. */
export const HAS_LAUNCHER = process.platform !== "win32";

/** The words that start `asw`. Its paths are absolute, since an editor's PATH and folder are not the terminal's. */
export function aswWords(host: Host): string[] {
  return HAS_LAUNCHER ? ["/bin/sh", launcherFile(host)] : [process.execPath, entryPoint()];
}

/** This module is bundled beside the entry point. */
export function entryPoint(): string {
  return join(import.meta.dirname, "asw.js");
}

export function launcherFile(host: Host): string {
  return join(host.home(), "asw.sh");
}

export function launcherChange(host: Host, goal: "add" | "remove"): FileChange[] {
  return ownFileChange(launcherFile(host), goal === "add" && HAS_LAUNCHER ? launcherScript(host) : undefined);
}

function launcherScript({ name }: Host): string {
  return `# Written by \`asw init ${name}\`. Starts asw, and finds it and Node again if an upgrade has moved them.
node=${shellLine([process.execPath])}
asw=${shellLine([entryPoint()])}
[ -x "$node" ] && [ -f "$asw" ] && exec "$node" "$asw" "$@"

folders=${shellLine([foldersThatLinkToNode().join(delimiter)])}:$PATH:
while [ -n "$folders" ]; do
  folder=\${folders%%:*}
  folders=\${folders#*:}
  # An agent can put a program of its own into a folder of the project, which may lie above the current one.
  case $folder in */node_modules/* | [!/]* | "") continue ;; esac
  top=$PWD
  while [ -n "$top" ] && [ "$top" != "$HOME" ]; do
    [ -e "$top/asw.config.json" ] || [ -e "$top/.git" ] && case $folder/ in "$top"/*) continue 2 ;; esac
    top=\${top%/*}
  done
  [ -x "$node" ] || node=$folder/node
  [ -f "$asw" ] || case $(command -p readlink "$folder/asw" 2>/dev/null) in */dist/asw.js) asw=$folder/asw ;; esac
  [ -x "$node" ] && [ -f "$asw" ] && exec "$node" "$asw" "$@"
done
echo "asw or Node is no longer installed, so nothing is allowed. Install asw again, and run: asw init ${name}" >&2
exit 2
`;
}

/** A package manager keeps such a link, as /opt/homebrew/bin/node, pointing at the version that is installed. */
function foldersThatLinkToNode(): string[] {
  const links = searchPath(process.env).map((folder) => ({ folder, node: join(folder, "node") }));
  const found = links.filter(({ node }) => node !== process.execPath && realOrSame(node) === process.execPath);
  // fnm makes such a folder for each terminal, which would change the script at every `asw init`.
  return [...new Set(found.map(({ folder }) => folder))].filter((folder) => !folder.includes("fnm_multishells"));
}
