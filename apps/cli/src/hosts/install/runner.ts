// The runner is plain sh, so that a confined command costs no further start of Node.
import { existsSync } from "node:fs";
import { dirname } from "node:path";
import { type FileChange, ownFileChange } from "../../settings/file-change.js";
import { shellLine } from "../../settings/shell-words.js";
import { runnerFile, ticketFolder } from "../hand-over.js";
import type { Host } from "../host.js";
import { HAS_LAUNCHER } from "./launcher.js";

export function addRunner(host: Host): FileChange[] {
  return HAS_LAUNCHER && host.handOver ? ownFileChange(runnerFile(host), runnerScript(host), 0o755) : [];
}

export function removeRunner(host: Host): FileChange[] {
  const folder = dirname(runnerFile(host));
  return existsSync(folder) ? [{ file: folder, content: undefined }] : [];
}

function runnerScript(host: Host): string {
  return `#!/bin/sh
# Written by \`asw init ${host.name}\`. Runs the command that the hook has judged and put into a ticket, once.
tickets=${shellLine([ticketFolder(host)])}
case $1 in "" | *[!0-9a-f]*) set -- none ;; esac
ticket=$tickets/$1
command -p mv "$ticket.sh" "$ticket.taken" 2>/dev/null && { . "$ticket.taken"; exit; }
# A host's own sandbox makes the folder read-only. The hook then removes the ticket after the call.
[ -f "$ticket.sh" ] && { . "$ticket.sh"; exit; }
echo "asw: this ticket is used or unknown, so nothing was run. Send the command again, by itself." >&2
exit 126
`;
}
