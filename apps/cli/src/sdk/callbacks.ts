// Claude Code runs all hooks side by side, so ours never sees what a callback of the builder's puts in place of an input
// or a result. These wrappers have that judged or masked too.
import type {
  CanUseTool,
  HookCallback,
  HookCallbackMatcher,
  Options,
  SyncHookJSONOutput,
} from "@anthropic-ai/claude-agent-sdk";
import type { ChangedCalls } from "./changed-calls.js";
import type { Mask } from "./mask.js";

type Hooks = NonNullable<Options["hooks"]>;

const CHANGED_TOO_LATE = "asw cannot judge input that a PermissionRequest hook has changed. Change it in canUseTool.";

export function guardedHooks(hooks: Hooks, calls: ChangedCalls, mask: Mask): Hooks {
  const guarded =
    (hook: HookCallback): HookCallback =>
    async (event, ...rest) => {
      // A callback may change its argument in place.
      const output = (await hook(structuredClone(event), ...rest)) as SyncHookJSONOutput | undefined;
      const own = output?.hookSpecificOutput;
      if (event.hook_event_name === "PreToolUse" && own?.hookEventName === "PreToolUse") {
        const objection = own.permissionDecision === "deny" ? undefined : await calls.judge(event, own.updatedInput);
        return { ...output, hookSpecificOutput: { ...own, ...objection } };
      }
      if (event.hook_event_name === "PostToolUse" && own?.hookEventName === "PostToolUse") {
        return { ...output, hookSpecificOutput: mask(event, own) ?? own };
      }
      if (event.hook_event_name === "PermissionRequest" && own?.hookEventName === "PermissionRequest") {
        if (own.decision.behavior === "allow" && calls.isChange(event, own.decision.updatedInput))
          return { hookSpecificOutput: { ...own, decision: { behavior: "deny", message: CHANGED_TOO_LATE } } };
      }
      return output ?? {};
    };
  const wrapped = (matchers: HookCallbackMatcher[] = []): HookCallbackMatcher[] =>
    matchers.map((matcher) => ({ ...matcher, hooks: matcher.hooks.map(guarded) }));
  return Object.fromEntries(Object.entries(hooks).map(([event, matchers]) => [event, wrapped(matchers)]));
}

/** Whoever approves a call with another input has answered any question about that input, so only a denial counts. */
export function guardedApproval(canUseTool: CanUseTool, calls: ChangedCalls): CanUseTool {
  return async (tool, input, context) => {
    const answer = await canUseTool(tool, structuredClone(input), context);
    if (answer?.behavior !== "allow") return answer;
    const objection = await calls.judgeApproved(context.toolUseID, input, answer.updatedInput);
    if (objection?.permissionDecision !== "deny") return answer;
    return { behavior: "deny", message: objection.permissionDecisionReason ?? "" };
  };
}
