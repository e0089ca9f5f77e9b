import type { ExecOptions, ExecResult } from "@asw/command-policy";
import { findProgram, searchPath } from "@asw/core/processes";
import { failure } from "../../text/errors.js";
import { PATCH_PROGRAM, patchCommandOf, runPatchCommand } from "../patch/patch-command.js";
import type { WorkspaceState } from "../state.js";
import { type ExecMode, exec } from "./exec.js";

const PATCH_NOT_ALONE =
  "apply_patch must be a command of its own, such as `apply_patch <<'EOF'` with nothing after the EOF. " +
  "Nothing was run. Send the patch and the other commands separately.";

/** Where every command enters. A patch is applied by the workspace itself, and all else becomes a process. */
export async function dispatch(
  state: WorkspaceState,
  command: string | readonly string[],
  options: ExecOptions,
  mode?: ExecMode,
): Promise<ExecResult> {
  const patch = patchCommandOf(command, options.input);
  if (patch) return runPatchCommand(state, patch, options);
  if (wouldSkipPatch(state, command, options)) throw failure("ERR_INVALID_PATCH", PATCH_NOT_ALONE);
  return exec(state, command, options, mode);
}

/** A shell would go on past the missing program, and the line could end in success with the patch left out. */
function wouldSkipPatch(
  { judge, surroundings }: WorkspaceState,
  command: string | readonly string[],
  { cwd, env }: ExecOptions,
): boolean {
  if (!/\bapply_?patch\b/.test(String(command))) return false;
  const { verdict, effects } = judge.judge({ kind: "exec", command, cwd });
  const name = effects.find(({ program = "" }) => PATCH_PROGRAM.test(program))?.program;
  return verdict !== "deny" && name !== undefined && !findProgram(name, searchPath({ ...surroundings.env, ...env }));
}
