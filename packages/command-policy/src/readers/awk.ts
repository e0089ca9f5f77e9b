import { type Findings, joined } from "../calls/findings.js";
import type { ProgramCall } from "../calls/program-call.js";
import { ENVIRONMENT, hasHole, UNKNOWN } from "../model/text.js";
import { readProcessFilter } from "./processes.js";
import { programFiles } from "./program-files.js";

/** Strings, comments, regexes (a slash where a value must come), words and operators. */
const TOKEN =
  /"(?:\\[\s\S]|[^"\\]+)*"?|#[^\n]*|(?<=(?:^|[(,~!{};&|=\n])[ \t]{0,16})\/(?:\\.|\[[^\]\n]{0,128}\]|[^/\\\n]){0,1024}\/|\w+|\|\||\|&?|>>|[<>]=|\\\n|\S|\n/g;

export function readAwk(call: ProgramCall): Findings {
  const given = call.has("-f", "-e");
  readProcessFilter(call);
  const fromFiles = programFiles(call);
  const programs = given ? [...call.values("-e"), ...fromFiles] : call.operands.slice(0, 1);
  const found = programs.map((program) => judgeProgram(call, program)).reduce(joined, {});

  // mawk's -W exec and gawk's -W source bring a program by another door.
  if (call.values("-W").some((option) => /^(?:e|so|f)/.test(option))) call.report("command.unclear", "-W");
  const use = call.values("-i").some((name) => name.startsWith("inplace")) ? "write" : "read";
  for (const word of call.operands.slice(given ? 0 : 1)) if (!/^\w+=/.test(word)) call.use(word, use);
  return found;
}

/** Finds `system(…)`, pipes, `print > file` and `getline < file`. */
function judgeProgram(call: ProgramCall, program: string): Findings {
  if (program.length === 1 && hasHole(program))
    call.report("command.unclear", undefined, { says: "runs a program that is not known yet" });
  const tokens = (program.match(TOKEN) ?? []).filter((token) => !token.startsWith("#") && token !== "\\\n");
  let statement = { keyword: "", depth: 0 };
  let depth = 0;
  tokens.forEach((token, at) => {
    if (token === "(" || token === "[") depth++;
    else if (token === ")" || token === "]") depth--;
    else if (token === "print" || token === "printf" || token === "getline") statement = { keyword: token, depth };
    else if (token === ";" || token === "}" || (token === "\n" && tokens[at - 1] !== ","))
      statement = { keyword: "", depth };
    const redirects = statement.depth === depth;

    if (token === "system" && tokens[at + 1] === "(") analyseCommand(call, loneString(tokens, at + 2));
    else if (token === "|" || token === "|&") {
      const feedsGetline = tokens[at + 1] === "getline";
      analyseCommand(
        call,
        feedsGetline && /^[^\w"$)]?$/.test(tokens[at - 2] ?? "")
          ? stringOf(tokens[at - 1])
          : loneString(tokens, at + 1),
      );
    } else if ((token === ">" || token === ">>") && redirects && statement.keyword.startsWith("print"))
      call.use(loneString(tokens, at + 1), "write");
    else if (token === "<" && redirects && statement.keyword === "getline")
      call.use(loneString(tokens, at + 1), "read");
    else if (token === "@" || (token === "ARGV" && tokens.slice(at, at + 8).includes("=")))
      call.report("command.unclear", token);
  });
  return tokens.some((token, at) => token === "in" && tokens[at + 1] === "ENVIRON") ? { output: ENVIRONMENT } : {};
}

function analyseCommand(call: ProgramCall, command: string): void {
  call.report("command.launcher");
  call.analyseShell(command, ["sh"], UNKNOWN);
}

/** The string at `at`, unless more is joined to it. */
function loneString(tokens: readonly string[], at: number): string {
  return /^[);}\n]?$/.test(tokens[at + 1] ?? "") ? stringOf(tokens[at]) : UNKNOWN;
}

function stringOf(token: string | undefined): string {
  const isPlain = token?.startsWith('"') && token.length > 1 && !/\\[\dx]/.test(token);
  return isPlain
    ? (token?.slice(1, -1).replace(/\\(.)/g, (_, next: string) => (next === "n" ? "\n" : next)) ?? UNKNOWN)
    : UNKNOWN;
}
