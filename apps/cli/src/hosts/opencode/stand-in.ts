// The plugin makes these OpenCode's shell. OpenCode goes by a shell's name, so there is one for each that the judge reads.
import { dirname, join } from "node:path";
import { type FileChange, ownFileChange } from "../../settings/file-change.js";
import { shellLine } from "../../settings/shell-words.js";
import { runnerFile, ticketFolder } from "../hand-over.js";
import { HAS_LAUNCHER } from "../install/launcher.js";
import { opencode } from "./host.js";

export function standInFolder(): string {
  return dirname(runnerFile(opencode));
}

export function addStandIns(): FileChange[] {
  const names = HAS_LAUNCHER ? ["bash", "zsh"] : [];
  return names.flatMap((name) => ownFileChange(join(standInFolder(), name), standInScript(name), 0o755));
}

function standInScript(name: string): string {
  return `#!/bin/sh
# Written by \`asw init opencode\`. Starts a command from its ticket if it has one, and is otherwise the person's shell.
case \${ASW_TICKET-unknown} in
  none) ;;
  # The plugin has not said which call this is. It may be one that is to run confined.
  unknown)
    for ticket in ${shellLine([ticketFolder(opencode)])}/*.sh; do
      [ -n "$(command -p find "$ticket" -mmin -1 2>/dev/null)" ] || continue
      echo "asw: it is not known whether this command must be confined, so it was not run. Update asw." >&2
      exit 126
    done ;;
  *) ticket=$ASW_TICKET; unset ASW_TICKET; exec ${shellLine([runnerFile(opencode)])} "$ticket" ;;
esac
unset ASW_TICKET
exec "\${ASW_SHELL:-${name}}" "$@"
`;
}
