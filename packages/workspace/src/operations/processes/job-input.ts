import { expectString, failure } from "../../text/errors.js";
import type { WorkspaceState } from "../state.js";
import type { RunningJob } from "./exec.js";

/** A job takes text exactly when `exec` would take it as that command's input. Writes keep their order. */
export function inputWriter(
  state: WorkspaceState,
  running: RunningJob | undefined,
  result: Promise<unknown>,
): (text: string) => Promise<void> {
  const ended = new AbortController();
  const onEnd = (): void => ended.abort(inputClosed());
  result.then(onEnd, onEnd);
  /** What a line means depends on those before it, such as a `cd` or an open quote, so all are judged together. */
  let code = "";
  let lastWrite: Promise<unknown> = Promise.resolve();

  const write = async (text: string): Promise<void> => {
    expectString("text", text);
    if (!running?.stdin?.writable) throw inputClosed();
    const { stdin, operation, request } = running;
    const input = code + text;
    const conditions = { ...operation.conditions, input };
    const { verdict, interpretsInput } = state.judge.judge(request, conditions);
    const send = async (): Promise<void> => void stdin.write(text);
    if (code === "" && !interpretsInput && verdict !== "deny") return send();

    const requests = [{ ...request, input }];
    await state.pipeline.perform({ ...operation, op: "write-input", requests, conditions, signal: ended.signal }, send);
    code = input;
  };

  return (text) => {
    const written = lastWrite.then(() => write(text));
    // This also keeps a refusal from crashing a caller who does not await. The log has it.
    lastWrite = written.catch(() => {});
    return written;
  };
}

function inputClosed(): Error {
  return failure("EPIPE", "The job takes no more input: it has ended, or was started with all of its input.");
}
