import { basename } from "node:path";
import { entryAt } from "@asw/core/files";
import type { BuiltinSpec } from "../calls/family.js";
import type { Findings, MaybeFindings } from "../calls/findings.js";
import { analyseUnknownWords } from "../calls/launch.js";
import { mentionParts } from "../calls/mentions.js";
import type { ProgramCall } from "../calls/program-call.js";
import { analyseScriptFile } from "../calls/scripts.js";
import { nearestIn } from "../model/pending-changes.js";
import { isKnown } from "../model/text.js";
import { locate } from "../paths/decide.js";
import { analyseCode, reportDownloadRun } from "../shell/code.js";
import { childState } from "../shell/state.js";
import { analysePackageScript } from "./package-scripts.js";

/** `bash -c CODE NAME ARG…`, `bash FILE ARG…`, or code on standard input. */
export function readShell(call: ProgramCall): Findings {
  const { scope, state } = call;
  const [first, ...args] = call.operands.length > 0 ? [...call.operands, ...call.args.rest] : [];
  // With -n the shell only checks the syntax.
  if (call.has("-n") && !call.has("-i", "+n")) {
    if (first !== undefined && !call.has("-c")) call.use(first, "read");
    return {};
  }
  if (call.has("-O", "-k") || call.values("-o").includes("keyword")) call.report("command.unclear", "-O");
  if (call.has("-c")) {
    const child = {
      ...childState(state, args.length > 0 ? args : [call.name]),
      options: call.has("-e") ? ["errexit"] : [],
    };
    return { output: analyseCode(first ?? "", child, { ...scope, allowRules: [], inCondition: false }) };
  }
  const fromInput = first === undefined || call.has("-s");
  const scriptArgs = fromInput && first !== undefined ? [first, ...args] : args;
  return {
    output: analyseScriptFile(
      fromInput ? "-" : first,
      scriptArgs,
      state,
      { ...scope, allowRules: scriptAllowRules(call) },
      "shell",
    ),
  };
}

/** An interpreter with no script and no inline code runs what comes on standard input. */
export function readInterpreter(call: ProgramCall): Findings {
  for (const name of call.name === "node" ? call.values("--run") : []) analysePackageScript(call, name, call.operands);
  const givenCode = call.args.flags.some(({ flag }) => flag?.roles.includes("code") || flag?.operands !== undefined);
  if (call.operands.length > 0 || givenCode) return {};
  return { output: analyseScriptFile("-", [], call.state, call.scope, call) };
}

export function readPython(call: ProgramCall): Findings {
  const [module] = call.values("-m");
  if (module !== undefined) return analyseModule(call, module, call.args.rest);
  if (!call.has("-c")) return readInterpreter(call);
  for (const arg of call.args.rest) mentionParts(call, arg);
  return {};
}

/** `python -m pytest` is pytest; a module of the project is one of its scripts. */
function analyseModule(call: ProgramCall, module: string, args: readonly string[]): Findings {
  const { analysis } = call;
  const [top = ""] = module.split(".");
  const listed = [`python:${module}`, `python:${top}`].find((name) => analysis.policy.catalog.find(name).length > 0);
  const specs: BuiltinSpec[] = analysis.policy.catalog.find(module).map(({ spec }) => spec);
  const isTool = specs.some((spec) => spec.module === true);
  if (!isKnown(module)) call.report("command.unclear", "-m");
  else if (listed !== undefined || isTool)
    return { output: call.analyseProgram([listed ?? module, ...args], call.state, call.scope.stdin, true) };
  else {
    const isLocal = [top, `${top}.py`, `src/${top}`].some((name) => {
      const path = locate(call, name) ?? "";
      return (
        entryAt(path) !== undefined ||
        analysis.files.contents.has(path) ||
        nearestIn(analysis.files.madeFolders, path) === path
      );
    });
    call.use(".", "look");
    call.report(isLocal ? "command.script" : "command.unknown", `-m ${module}`);
    if (isLocal) for (const arg of args) mentionParts(call, arg);
    else analyseUnknownWords(call, [`python:${module}`, ...args]);
  }
  return {};
}

/** `uv run x.py` runs a script, and `uv run pytest` a program. */
export function readUvRun(call: ProgramCall): MaybeFindings {
  const words = [...call.operands, ...call.args.rest];
  const [first = ""] = words;
  if (/^https?:/.test(first)) return reportDownloadRun(call.scope);
  if (call.has("-m")) return analyseModule(call, first, words.slice(1));
  return { output: call.analyseProgram(first.endsWith(".py") || first === "-" ? ["python", ...words] : words) };
}

/** `go run` and `deno run` take a place on the network as readily as a file. */
export function readSourceOrAddress(call: ProgramCall): void {
  const [target, ...args] = [...call.operands, ...call.args.rest];
  if (target === undefined) return;
  if (/^https?:/.test(target)) reportDownloadRun(call.scope);
  else if (!/^(?:npm|jsr):|@[\w.]+$/.test(target)) analyseScriptFile(target, args, call.state, call.scope, call);
  else {
    call.report("command.package-runner");
    analyseUnknownWords(call, [basename(target.replace(/^\w+:|@[\w.]+$/g, "")), ...args]);
  }
}

function scriptAllowRules(call: ProgramCall): ProgramCall["allowRules"] {
  return call.allowRules.filter(({ words }) => words.length === 1 || words.includes(call.operands[0] ?? ""));
}
