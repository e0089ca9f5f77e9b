// What would be decided on each request of an operation. These do and log nothing.
import { commandEnvironment } from "@asw/command-policy/running";
import type { Access } from "@asw/core";
import { absolute, realOrSame } from "@asw/core/files";
import type { Judgement } from "../judge/requests.js";
import { expandHome } from "../policy/surroundings.js";
import { pathsOf, readPatch } from "./patch/apply-patch.js";
import { patchCommandOf } from "./patch/patch-command.js";
import type { WorkspaceState } from "./state.js";

export function foreseeFiles(
  { judge }: WorkspaceState,
  paths: readonly (readonly [Access, string])[],
  moves = false,
): Judgement[] {
  return paths.map(([kind, path]) => judge.check({ kind, path }, { moves }));
}

export function foreseePatch(state: WorkspaceState, patch: string, cwd?: string): Judgement[] {
  return foreseeFiles(state, pathsOf(readPatch(state, patch, cwd)));
}

export function foreseeCommand(
  state: WorkspaceState,
  command: string,
  start = ".",
  variables: Readonly<Record<string, string | undefined>> = {},
): Judgement[] {
  const { judge, surroundings } = state;
  const cwd = absolute(judge.root, expandHome(start, surroundings.home));
  const patch = patchCommandOf(command);
  if (patch) return foreseePatch(state, patch.patch, absolute(cwd, expandHome(patch.folder ?? ".", surroundings.home)));
  const env = commandEnvironment({ ...judge.secrets.readEnvironment(), ...variables }, realOrSame(cwd));
  return [judge.check({ kind: "exec", command, cwd }, { env })];
}
