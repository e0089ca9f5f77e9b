// The system tools of Windows, as WSL and Git Bash reach them. Their options start with a slash, in any letter case.
import type { BuiltinSpec, Family } from "../calls/family.js";

const destroysWith = (option: RegExp): BuiltinSpec => ({
  does: "unknown noFlags",
  reader: (call) => {
    const word = call.operands.find((each) => option.test(each));
    if (word !== undefined) call.report("command.irreversible", word);
  },
});

export const windows = (): Family => ({
  "net|net.exe schtasks|schtasks.exe bcdedit|bcdedit.exe": destroysWith(/^\/+del/i),
  "robocopy|robocopy.exe": destroysWith(/^\/+(?:mir|purge|move?)$/i),
  "cipher|cipher.exe": destroysWith(/^\/+w/i),
  "format|format.com": destroysWith(/^[a-z]:/i),
  "diskpart|diskpart.exe": { does: "system" },
});
