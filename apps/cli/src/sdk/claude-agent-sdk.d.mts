// The types of `@asw/cli/claude-agent-sdk`. They are shipped as they stand, so that a build does not need the SDK.
import type { Options } from "@anthropic-ai/claude-agent-sdk";
import type { AgentSafeWorkspace } from "@asw/workspace";

/**
 * Your options for `query`, with the built-in tools under the workspace's judge, confinement, undo and redaction.
 * A question goes to `canUseTool`, and is refused without one. Throws if the options would switch a guard off.
 */
export declare function guardedOptions(ws: AgentSafeWorkspace, options?: Options): Options;
