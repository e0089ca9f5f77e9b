import type { PostToolUseHookInput } from "@anthropic-ai/claude-agent-sdk";
import { attempt } from "@asw/core/files";
import { HostGate, type SharedWorkspace } from "@asw/workspace/hosts";
import { requestsOf } from "../hook/requests.js";
import { claude } from "../hosts/claude/host.js";
import { Fields } from "../hosts/fields.js";

/** Returns the value with its secrets masked, or undefined if it holds none. */
export type Mask = <Value>(call: PostToolUseHookInput, value: Value) => Value | undefined;

/** The hook's redaction, in the builder's process. A command's output has passed the shell prefix already. */
export function createMask({ gate: options }: SharedWorkspace, env: SharedWorkspace["env"]): Mask {
  const gate = new HostGate({ ...options, env });
  return <Value>({ tool_name, tool_input, cwd }: PostToolUseHookInput, value: Value) => {
    const searches =
      tool_name === "Grep" ? attempt(() => claude.tools.Grep?.(new Fields(tool_input, "Grep"), cwd)) : [];
    const requests = (searches ?? []).flatMap((search) => requestsOf(search, cwd, claude));
    const masked = gate.redact(value, requests, cwd);
    return masked.redacted ? (masked.value as Value) : undefined;
  };
}
