// PowerShell, fish and their kin. We read none of them, so a file is like a script in any other language.
import { judgeInlineCode } from "../calls/embedded/inline-code.js";
import type { Findings } from "../calls/findings.js";
import { mentionParts } from "../calls/mentions.js";
import type { ProgramCall } from "../calls/program-call.js";
import { analyseScriptFile } from "../calls/scripts.js";

/** The options that run no code of their own. PowerShell takes them in any letter case. */
const SWITCH = /^--?(?:nop(?:rofile)?|nol(?:ogo)?|noni(?:nteractive)?|no-config(?:-file)?|login|[lNe]|sta|mta)$/i;
const WITH_VALUE = /^--?(?:ex(?:ecutionpolicy)?|ep|(?:in|out)putformat)$/i;
const NAMES_FILE = /^--?f(?:ile)?$/i;

export function readOtherShell(call: ProgramCall): Findings {
  const isPowerShell = call.name === "pwsh" || call.name === "powershell";
  const words = withoutOptions(call.operands, isPowerShell);
  const hasFileFlag = NAMES_FILE.test(words[0] ?? "");
  const [file = "-", ...args] = hasFileFlag ? words.slice(1) : words;
  if (call.operands.length === 1 && /^--?(?:v|version|h|help)$/i.test(file)) return { isLocal: true };
  // Windows PowerShell joins bare words into a command.
  const isCommand = isPowerShell && !hasFileFlag && !words.every((word) => /^[\w./\\:=-]+$/.test(word));
  const isFile = /^[^-]/.test(file) && !/^\/(?:dev|proc)\//.test(file) && !isCommand;
  if (isFile && (hasFileFlag || !isPowerShell || /\.ps1$/i.test(file)))
    return { output: analyseScriptFile(file, args, call.state, call.scope, call) };

  call.report("command.unclear", undefined, { hint: "Use bash, or put the code in a file and run that file." });
  for (const word of words) mentionParts(call, word);
  judgeInlineCode(call, words.join(" "));
  return { output: analyseScriptFile("-", [], call.state, call.scope, call) };
}

function withoutOptions(words: readonly string[], isPowerShell: boolean): readonly string[] {
  let at = 0;
  for (let word = words[0]; word !== undefined; word = words[at]) {
    if (isPowerShell && WITH_VALUE.test(word)) at += 2;
    // To PowerShell, -e is short for -EncodedCommand.
    else if (SWITCH.test(word) && !(isPowerShell && /^--?e$/i.test(word))) at += 1;
    else break;
  }
  return words.slice(at);
}
