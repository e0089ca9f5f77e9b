// The system tools of Windows, as WSL and Git Bash reach them. Their options start with a slash, in any letter case.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { DOWNLOADED } from "../model/text.js";
import { readProcessSearch, readStopProcess } from "../readers/processes.js";
import { reportDownloadRun } from "../shell/code.js";

const destroysWith = (option: RegExp): BuiltinSpec => ({
  does: "unknown noFlags",
  reader: (call) => {
    const word = call.operands.find((each) => option.test(each));
    if (word !== undefined) call.report("command.irreversible", word);
  },
});

export const windows = (): Family => ({
  "net schtasks bcdedit": destroysWith(/^\/+del/i),
  robocopy: destroysWith(/^\/+(?:mir|purge|move?)$/i),
  cipher: destroysWith(/^\/+w/i),
  "format|format.com": destroysWith(/^[a-z]:/i),
  "diskpart stop-service set-executionpolicy set-mppreference": { does: "system" },
  "stop-process|spps": { does: "signal noFlags", operands: "text", reader: readStopProcess },
  "get-process|gps": { does: "local noFlags", operands: "text", reader: readProcessSearch },
  "invoke-expression": { does: "unclear" },
  // Elixir's shell has this name too, and takes only flags.
  iex: {
    does: "unknown",
    operands: "text",
    reader: (call) => {
      if (call.scope.stdin.includes(DOWNLOADED)) reportDownloadRun(call.scope);
      if (!call.words[0]?.startsWith("-")) call.report("command.unclear");
    },
  },
});
