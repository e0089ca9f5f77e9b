// What the package managers of JavaScript do to the manifest, and outside the project.
import type { ProgramCall } from "../calls/program-call.js";
import { readUrls } from "./servers.js";

/** `npm install` and its kin. Given packages, they write them into the manifest. */
export function readPackageInstall(call: ProgramCall): void {
  readUrls(call);
  if (call.values("--location").includes("global")) call.report("command.global-install", "--location");
  else if (call.has("-g")) call.report("command.global-install", "-g");
  else if (call.operands.length > 0 && !call.has("--no-save", "--dry-run")) call.use("package.json", "write");
}

/** Without a package, `npm link` puts the project itself among the global ones. */
export function readLink(call: ProgramCall): void {
  if (call.operands.length === 0) call.report("command.global-install");
}

/** `npm pkg set`, `npm version 2.0.0` and `npm init`. */
export function readManifestChange(call: ProgramCall): void {
  const [first] = call.operands;
  const writes = call.title.endsWith("create") ? first === undefined : first !== undefined && first !== "get";
  if (writes) call.use("package.json", "write");
}

/** `pnpm recursive COMMAND…` is `pnpm -r COMMAND…`. */
export function readRecursive(call: ProgramCall): void {
  call.output = call.analyseProgram([call.name, "-r", ...call.operands], call.state, call.scope.stdin, true);
}
