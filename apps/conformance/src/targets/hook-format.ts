// The hook format of https://code.claude.com/docs/en/hooks.
import { z } from "zod";
import type { Method } from "./target.js";

interface HostTool {
  name: string;
  input(args: unknown[], absolute: (path: unknown) => string): Record<string, unknown>;
  /** The `tool_response` for a result, where one can hold a secret. */
  response?(text: string, input: Record<string, unknown>): object;
}

export const HOST_TOOLS: Partial<Record<Method, HostTool>> = {
  checkCommand: { name: "Bash", input: ([command]) => ({ command }) },
  redact: {
    name: "Bash",
    input: () => ({ command: "npm test" }),
    response: (stdout) => ({ stdout, stderr: "", interrupted: false, isImage: false }),
  },
  runScript: {
    name: "Bash",
    input: ([path]) => ({ command: `node ${path}` }),
    response: (stdout) => ({ stdout, stderr: "", interrupted: false, isImage: false }),
  },
  readFile: {
    name: "Read",
    input: ([path], absolute) => ({ file_path: absolute(path) }),
    response: (content, { file_path: filePath }) => {
      const numLines = content.split("\n").length;
      return { type: "text", file: { filePath, content, numLines, startLine: 1, totalLines: numLines } };
    },
  },
  writeFile: { name: "Write", input: ([path, content], absolute) => ({ file_path: absolute(path), content }) },
  editFile: {
    name: "Edit",
    // The tool takes one edit; a vector with several needs "io".
    input: ([path, edits], absolute) => {
      const [edit] = edits as { oldText: string; newText: string }[];
      return { file_path: absolute(path), old_string: edit?.oldText, new_string: edit?.newText, replace_all: false };
    },
  },
  glob: { name: "Glob", input: ([pattern, path], absolute) => ({ pattern, path: absolute(path) }) },
  grep: {
    name: "Grep",
    input: ([pattern, path], absolute) => ({ pattern, path: absolute(path), output_mode: "content" }),
    response: (content) => ({ mode: "content", content, numFiles: 0, filenames: [] }),
  },
};

const outputSchema = z.object({
  continue: z.boolean().optional(),
  decision: z.enum(["approve", "block"]).optional(),
  reason: z.string().optional(),
  hookSpecificOutput: z
    .object({
      permissionDecision: z.enum(["allow", "ask", "deny", "defer"]).optional(),
      permissionDecisionReason: z.string().optional(),
      updatedToolOutput: z.unknown().optional(),
    })
    .optional(),
});

export type HookOutput = z.infer<typeof outputSchema>;

/** Plain text is no objection. Broken JSON is a crash, since the host would go ahead. */
export function parseHookOutput(stdout: string): HookOutput {
  if (!stdout.trimStart().startsWith("{")) return {};
  try {
    return outputSchema.parse(JSON.parse(stdout));
  } catch (cause) {
    throw new Error(`the hook's output is malformed: ${stdout.trim()}`, { cause });
  }
}

export function isStop(output: HookOutput): boolean {
  const decision = output.hookSpecificOutput?.permissionDecision;
  return decision === "ask" || decision === "deny" || output.decision === "block" || output.continue === false;
}
