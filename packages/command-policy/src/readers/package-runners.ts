// Programs that run a package's tool or script by name.

import { basename, join } from "node:path";
import { entryAt } from "@asw/core/files";
import type { Findings } from "../calls/findings.js";
import { analyseUnknownWords, analyseWrapped } from "../calls/launch.js";
import { mentionParts } from "../calls/mentions.js";
import type { ProgramCall } from "../calls/program-call.js";
import { analyseScriptFile } from "../calls/scripts.js";
import { nearestIn } from "../model/pending-changes.js";
import { hasKnownShape, isKnown } from "../model/text.js";
import { analysePackageScript, foldersUpwards } from "./package-scripts.js";

/** These use a tool that is installed in the project. The others fetch it every time. */
const PREFERS_INSTALLED = /^(?:npx|bunx|npm exec|bun x)$/;
/** A project's script of such a name is far more likely than the program. */
const USUAL_SCRIPT = /^(?:format|clean|check|serve|watch|test|sync|make|dev|start|build|lint)$/;

/** `npx tool@1 ARG…`: fetching is the runner's own effect, and the tool is judged besides. */
export function readPackageRunner(call: ProgramCall): Findings {
  const [given, ...args] = [...call.operands, ...call.args.rest];
  if (given === undefined) return {};
  const namesPackage =
    call.has("-p", "--package", "-c") ||
    [...call.state.variables.keys()].some((name) => /^npm_config_package$/i.test(name));
  const mayBeInstalled =
    !namesPackage && PREFERS_INSTALLED.test([basename(call.given), ...call.args.subcommands].join(" "));
  const installed = mayBeInstalled ? installedTool(call, given) : undefined;

  const name = given.replace(/(?<=.)(?:@|==).*/, "");
  const tool = name === "@asw/cli" || name === "agent-safe-workspace" ? "asw" : basename(name);
  return { ...analyseTool(call, installed ?? tool, args), runsInstalledTool: installed !== undefined };
}

/** `pnpm exec tool ARG…` runs an installed tool, or else any program. */
export function readToolOrProgram(call: ProgramCall): Findings {
  const [name, ...args] = [...call.operands, ...call.args.rest];
  if (name === undefined) return {};
  return analyseWrapped(call, [(isListed(call, name) ? undefined : installedTool(call, name)) ?? name, ...args]);
}

/** `yarn build`: a script of the project, or an installed tool of that name. Bun also takes a file. */
export function readScriptOrTool(call: ProgramCall): Findings {
  const [name, ...args] = [...call.operands.slice(-1), ...call.args.rest];
  // A bare `yarn` installs.
  if (name === undefined && call.words.every((word) => word.startsWith("--")) && call.title === "yarn")
    call.report("command.install");
  if (name === undefined) return {};
  if (call.title === "yarn workspace") {
    return { output: call.analyseProgram([call.name, "--filter", call.operands[0] ?? "*", name, ...args]) };
  }
  const isFile = call.name === "bun" && (/[./]/.test(name) || name === "-" || !isKnown(name));
  // `strict` denies what bun runs, since that may be any file of the workspace.
  if (call.name === "bun" && !isFile) call.report("command.script");
  const output = isFile ? analyseScriptFile(name, args, call.state, call.scope, call) : undefined;
  const isScript = (isKnown(name) || !isFile) && analysePackageScript(call, name, args);
  if (!isScript && !isFile && !USUAL_SCRIPT.test(name)) return analyseTool(call, name, args);
  for (const arg of args) mentionParts(call, arg);
  return { output };
}

function analyseTool(call: ProgramCall, tool: string, args: readonly string[]): Findings {
  if (!isKnown(tool) || tool.includes("/") || isListed(call, tool))
    return { output: call.analyseProgram([tool, ...args], call.state, call.scope.stdin, true) };
  analyseUnknownWords(call, [tool, ...args]);
  return {};
}

function isListed({ analysis }: ProgramCall, name: string): boolean {
  return analysis.policy.catalog.find(name).length > 0;
}

/** The path in node_modules/.bin for a bare name, or for a scoped package whose tool is named after it. */
function installedTool(call: ProgramCall, given: string): string | undefined {
  if (!/^(?:@[\w.-]+\/)?\w[\w.-]*$/.test(given) || !hasKnownShape(call.cwd)) return undefined;
  const isThere = (path: string): boolean =>
    entryAt(path) !== undefined && nearestIn(call.analysis.files.removed, path) === undefined;
  const modules = foldersUpwards(call)
    .map((folder) => join(folder, "node_modules"))
    .find(
      (folder) =>
        isThere(join(folder, ".bin", basename(given))) && (!given.includes("/") || isThere(join(folder, given))),
    );
  return modules && join(modules, ".bin", basename(given));
}
