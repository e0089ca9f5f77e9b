import { hash } from "node:crypto";
import { Fields } from "../hosts/fields.js";
import { originalOf } from "../hosts/hand-over.js";
import type { Action, HookEvent, Host } from "../hosts/host.js";
import { HOSTS } from "../hosts/index.js";

/** What a host sent to the hook, in the same form for every host. */
export interface HookInput {
  host: Host;
  event: HookEvent;
  payload: Fields;
  tool: string | undefined;
  /** The folder that the agent stands in, if the host says. */
  cwd: string | undefined;
  /** The host ran a hook from another host's settings. */
  isGuest?: boolean;
  /** The command was rewritten to start the runner. `payload` has it as the agent wrote it. */
  wasRewritten?: boolean;
}

/** Undefined for an event that is none of ours. Throws for input that cannot be understood. */
export function parseHookInput(named: Host, bytes: Uint8Array): HookInput | undefined {
  const sent = new Fields(parseJson(bytes), "the hook's input");
  const host = senderOf(sent, named);
  const payload = host.translate ? new Fields(host.translate(sent), "the hook's input") : sent;
  const eventName = payload.optional("hook_event_name");
  const event = eventName === undefined ? Object.values(host.events)[0] : own(host.events, eventName);
  if (!event) {
    const meant = host === named && HOSTS.find((other) => own(other.events, eventName ?? "")?.when === "before");
    if (meant) throw new Error(`${eventName} is an event of ${meant.title}: use \`asw hook ${meant.name}\`.`);
    return undefined;
  }
  const tool = event.tool ?? payload.optional("tool_name");
  if (tool === undefined && event.when === "before") {
    throw new Error('Expected "tool_name" in the hook\'s input to name a tool.');
  }
  const input = { host, event, payload, tool, cwd: payload.optional("cwd"), isGuest: host !== named };
  // A guest's own hook may have come first. Otherwise such a line before a call is the agent's, and is refused.
  return event.when === "after" || input.isGuest ? withOriginalCommand(input) : input;
}

export function isJudged({ host, tool = "" }: HookInput): boolean {
  return Object.hasOwn(host.tools, tool);
}

/** What the call would do. Empty for a tool that is not judged. */
export function actionsOf({ host, event, payload, tool = "" }: HookInput, cwd: string): Action[] {
  return own(host.tools, tool)?.(event.tool ? payload : payload.object("tool_input"), cwd) ?? [];
}

export function isInBackground(actions: readonly Action[]): boolean {
  return actions.some((action) => action.kind === "exec" && action.background);
}

/** Who made the call, for the log. */
export function originOf({
  host,
  payload,
}: HookInput): Record<"actor" | "session" | "turn" | "agent", string | undefined> {
  return {
    actor: host.name,
    session: payload.optional("session_id"),
    turn: payload.optional("turn_id", "prompt_id"),
    agent: payload.optional("agent_id"),
  };
}

/** Ties the events before and after a call together. If the host has no id, both derive the same one from the call. */
export function callIdOf({ payload, tool, event }: HookInput): string {
  const { session_id, agent_id, tool_input } = payload.values;
  const call = [session_id, agent_id, tool, event.tool ? payload.optional("command", "file_path") : tool_input];
  return payload.optional("tool_use_id") ?? hash("sha256", JSON.stringify(call)).slice(0, 24);
}

function withOriginalCommand(input: HookInput): HookInput {
  const { values } = input.payload;
  const given = values.tool_input as Record<string, unknown> | null | undefined;
  const command = typeof given?.command === "string" ? originalOf(input.host, given.command) : undefined;
  if (command === undefined) return input;
  const payload = new Fields({ ...values, tool_input: { ...given, command } }, "the hook's input");
  return { ...input, payload, wasRewritten: true };
}

/** Cursor and Copilot also run the hooks in Claude Code's settings, and send them input of their own. */
function senderOf(payload: Fields, named: Host): Host {
  const guest = named.name === "claude" ? HOSTS.find((host) => host.recognises?.(payload)) : undefined;
  const eventName = payload.optional("hook_event_name") ?? "";
  return guest && (own(guest.events, eventName) || own(named.events, eventName)?.when === "prompt") ? guest : named;
}

function parseJson(input: Uint8Array): unknown {
  // The decoder drops the byte order mark that Cursor sends on Windows.
  const text = new TextDecoder().decode(input);
  if (text.trim() === "") throw new Error("Expected the host's JSON on standard input, got nothing.");
  try {
    return JSON.parse(text);
  } catch {
    // The parser's own message quotes the input, which may hold a secret.
    throw new Error("The hook's input is not valid JSON.");
  }
}

function own<Value>(table: Record<string, Value>, key: string): Value | undefined {
  return Object.hasOwn(table, key) ? table[key] : undefined;
}
