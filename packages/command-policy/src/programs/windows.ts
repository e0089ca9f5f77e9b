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
  "net schtasks bcdedit": {
    ...destroysWith(/^\/+del/i),
    examples: { "schtasks /delete /tn x": "command.irreversible", "schtasks /query": "command.unknown" },
  },
  robocopy: {
    ...destroysWith(/^\/+(?:mir|purge|move?)$/i),
    examples: { "robocopy a b /MIR": "command.irreversible", "robocopy a b": "command.unknown" },
  },
  cipher: { ...destroysWith(/^\/+w/i), examples: { "cipher /w:C": "command.irreversible", cipher: "command.unknown" } },
  "format|format.com": {
    ...destroysWith(/^[a-z]:/i),
    examples: { "format C: /q": "command.irreversible", format: "command.unknown" },
  },
  "diskpart stop-service set-executionpolicy set-mppreference": {
    does: "system",
    examples: { "diskpart /s a.txt": "command.system" },
  },
  "stop-process|spps": {
    does: "signal noFlags",
    operands: "text",
    reader: readStopProcess,
    examples: { "stop-process -Name node": "command.irreversible", "stop-process 4242": "command.signal" },
  },
  "get-process|gps": {
    does: "local noFlags",
    operands: "text",
    reader: readProcessSearch,
    examples: { "get-process": "command.local" },
  },
  "invoke-expression": { does: "unclear", examples: { "invoke-expression ls": "command.unclear" } },
  // Elixir's shell has this name too, and takes only flags.
  iex: {
    does: "unknown",
    operands: "text",
    reader: (call) => {
      if (call.scope.stdin.includes(DOWNLOADED)) reportDownloadRun(call.scope);
      if (!call.words[0]?.startsWith("-")) call.report("command.unclear");
    },
    examples: { "iex 'git reset --hard'": "command.unclear", "iex -S mix": "command.unknown" },
  },
});
