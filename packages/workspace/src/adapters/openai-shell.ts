import { messageOf } from "@asw/core/files";
import {
  type Shell,
  type ShellAction,
  type ShellOutputResult,
  type ShellResult,
  type ShellTool,
  shellTool,
} from "@openai/agents";
import { foreseeCommand } from "../operations/foresee.js";
import { dispatch } from "../operations/processes/dispatch.js";
import { AgentSafeWorkspace } from "../session/workspace.js";
import { MAX_RESULT_LENGTH } from "../tools/tool.js";
import { ApprovalStep, type SdkCall } from "./approval-step.js";

/** The SDK's shell tool, run by the workspace. A question interrupts the run, unless `onApproval` answers it. */
export function guardedShellTool(ws: AgentSafeWorkspace, options: Pick<ShellTool, "onApproval"> = {}): ShellTool {
  const step = new ApprovalStep(ws);
  const state = AgentSafeWorkspace.stateOf(ws);
  const callOf = ({ commands }: ShellAction): SdkCall => ({
    input: commands,
    foresee: () => commands.flatMap((command) => foreseeCommand(state, command)),
  });
  return shellTool({
    ...options,
    needsApproval: (_context, action) => step.isNeeded(callOf(action)),
    shell: {
      // The SDK leaves out `needsApproval` only for a call that it knows to be approved.
      run: (action) =>
        step.run(callOf(action), true, () => runAll(ws, action, (error) => step.noteIfUnasked(callOf(action), error))),
    },
  });
}

/** A `Shell` for a `shellTool` of your own. Its questions go to the workspace's `onAsk`. */
export function guardedShell(ws: AgentSafeWorkspace): Shell {
  return { run: (action) => runAll(ws, action, (error) => error) };
}

/** The commands after one that is refused or runs out of time are left out, since they may rely on it. */
async function runAll(
  ws: AgentSafeWorkspace,
  action: ShellAction,
  reword: (error: unknown) => unknown,
): Promise<ShellResult> {
  const { commands, maxOutputLength } = action;
  const options = { timeoutMs: action.timeoutMs || undefined, maxOutputBytes: maxOutputLength || MAX_RESULT_LENGTH };
  const output: ShellOutputResult[] = [];
  try {
    for (const command of commands) {
      const {
        stdout,
        stderr,
        exitCode,
        timedOut,
        notes = [],
      } = await dispatch(AgentSafeWorkspace.stateOf(ws), command, options, { keepEnd: true });
      const remarks = notes.map((note) => `[note: ${note}]\n`).join("");
      output.push({
        stdout,
        stderr: stderr + remarks,
        outcome: timedOut ? { type: "timeout" } : { type: "exit", exitCode },
      });
      if (timedOut) break;
    }
  } catch (error) {
    output.push(notRun(messageOf(reword(error))));
  }
  while (output.length < commands.length)
    output.push(notRun("It was not run, because a command before it did not finish."));
  return { output, maxOutputLength };
}

/** A shell ends with 126 for a command that it may not run. */
function notRun(why: string): ShellOutputResult {
  return { stdout: "", stderr: why, outcome: { type: "exit", exitCode: 126 } };
}
