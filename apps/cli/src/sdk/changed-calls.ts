import { execFile } from "node:child_process";
import { isDeepStrictEqual, promisify } from "node:util";
import type { HookInput, PreToolUseHookInput, PreToolUseHookSpecificOutput } from "@anthropic-ai/claude-agent-sdk";
import { messageOf } from "@asw/core/files";
import { claude } from "../hosts/claude/host.js";
import { HOST_TIMEOUT_SECONDS } from "../hosts/install/hook-command.js";
import type { HookFolder } from "./hook-folder.js";

type Call = Pick<PreToolUseHookInput, "tool_name" | "tool_input">;
type Objection = Pick<PreToolUseHookSpecificOutput, "permissionDecision" | "permissionDecisionReason">;

/** Puts a call whose input the builder has changed to the hook again, as a call of its own. */
export class ChangedCalls {
  readonly #folder: HookFolder;
  readonly #env: NodeJS.ProcessEnv;
  /** By id, since `canUseTool` is told neither a call's session nor its folder. */
  readonly #open = new Map<string, PreToolUseHookInput>();
  readonly #changed = new Set<string>();

  constructor(folder: HookFolder, env: NodeJS.ProcessEnv) {
    this.#folder = folder;
    this.#env = env;
  }

  /** Is to see each call begin and end. */
  async follow(event: HookInput): Promise<void> {
    if (event.hook_event_name === "PreToolUse") this.#open.set(event.tool_use_id, { ...event, tool_input: undefined });
    if (event.hook_event_name !== "PostToolUse" && event.hook_event_name !== "PostToolUseFailure") return;
    this.#open.delete(event.tool_use_id);
    // This ends the undo step of the changed call.
    if (this.#changed.delete(event.tool_use_id)) await this.#send(event);
  }

  isChange({ tool_name, tool_input }: Call, input: unknown): boolean {
    return input !== undefined && Object.hasOwn(claude.tools, tool_name) && !isDeepStrictEqual(input, tool_input);
  }

  async judge(event: PreToolUseHookInput, input: unknown): Promise<Objection | undefined> {
    if (!this.isChange(event, input)) return undefined;
    this.#changed.add(event.tool_use_id);
    return this.#send({ ...event, tool_input: input });
  }

  async judgeApproved(id: string, asked: unknown, input: unknown): Promise<Objection | undefined> {
    const event = this.#open.get(id);
    // Some questions belong to no tool call, such as the sandbox's about a host.
    return event && this.judge({ ...event, tool_input: asked }, input);
  }

  async #send(event: HookInput & { tool_use_id: string }): Promise<Objection | undefined> {
    const { prefix, command } = this.#folder;
    try {
      const running = promisify(execFile)(prefix, [command], { env: this.#env, timeout: HOST_TIMEOUT_SECONDS * 1000 });
      // A hook that has stopped reading fails by its exit code.
      running.child.stdin?.on("error", () => {});
      running.child.stdin?.end(JSON.stringify({ ...event, tool_use_id: `${event.tool_use_id}-changed` }));
      return JSON.parse((await running).stdout || "{}").hookSpecificOutput;
    } catch (error) {
      const permissionDecisionReason = `asw could not judge the changed input. ${messageOf(error)}`;
      return { permissionDecision: "deny", permissionDecisionReason };
    }
  }
}
