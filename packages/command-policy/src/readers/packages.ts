// What the package managers of JavaScript do to the manifest, and outside the project.

import { entryAt } from "@asw/core/files";
import { makesVersionCommit } from "../calls/confinement-facts.js";
import type { Findings } from "../calls/findings.js";
import type { ProgramCall } from "../calls/program-call.js";
import { isGrave } from "../model/effects.js";
import { isKnown } from "../model/text.js";
import { analysePackageScript, foldersUpwards } from "./package-scripts.js";
import { readUrls } from "./servers.js";

/** `npm install` and its kin. Given packages, they write them into the manifest. */
export function readPackageInstall(call: ProgramCall): void {
  readUrls(call);
  const isSetGlobal = [...call.state.variables.keys()].some((name) => /^npm_config_(?:global|location)$/i.test(name));
  if (call.values("--location").includes("global")) call.report("command.global-install", "--location");
  else if (isSetGlobal || call.has("-g")) call.report("command.global-install", "-g");
  else if (call.operands.length > 0 && !call.has("--no-save", "--dry-run")) changeManifest(call);
}

/** Without a package, `npm link` puts the project itself among the global ones. */
export function readLink(call: ProgramCall): void {
  if (call.operands.length === 0) call.report("command.global-install");
}

/** `npm pkg set`, `npm version 2.0.0` and `npm init`. */
export function readManifestChange(call: ProgramCall): void {
  const [first] = call.operands;
  // A script that is set here may be run later on the line, before we could read it from the file.
  for (const word of call.operands) {
    const [, name, code = ""] = /^(scripts[.[][^=]*)=(.*)/s.exec(word) ?? [];
    if (name === undefined) continue;
    const effects = call.analysis.effectsOf(() => call.analysis.inScript(name, () => call.analyseShell(code)));
    if (effects.some(isGrave))
      call.report("command.unclear", name, { says: "sets a script that would need approval to run" });
  }
  if (!call.title.endsWith("create")) {
    if (first !== undefined && first !== "get") changeManifest(call);
  } else if (first === undefined) call.use("package.json", "write");
}

export function readVersionChange(call: ProgramCall): Findings {
  readManifestChange(call);
  return makesVersionCommit(call) ? { git: "changes" } : {};
}

/** `pnpm recursive COMMAND…` is `pnpm -r COMMAND…`. */
export function readRecursive(call: ProgramCall): Findings {
  return { output: call.analyseProgram([call.name, "-r", ...call.operands], call.state, call.scope.stdin, true) };
}

/** The manifest is the nearest one, here or above. */
function changeManifest(call: ProgramCall): void {
  const manifests = isKnown(call.cwd) ? foldersUpwards(call).map((folder) => `${folder}/package.json`) : [];
  call.use(manifests.find((path) => entryAt(path)) ?? "package.json", "write");
}

/** `corepack pnpm ARG…` fetches that package manager if need be, and runs it. */
export function readCorepack(call: ProgramCall): Findings {
  return { output: call.analyseProgram(call.words) };
}

/** To `concurrently`, each operand is shell code, and "npm:NAME" is short for `npm run NAME`. */
export function readConcurrently(call: ProgramCall): void {
  for (const code of call.operands) {
    const script = /^(?:npm|pnpm|yarn|bun):([^\s(]+)$/.exec(code)?.[1];
    if (script === undefined) call.analyseShell(code.replace(/^(npm|pnpm|yarn|bun):/, "$1 run "));
    else analysePackageScript(call, script, []);
  }
}
