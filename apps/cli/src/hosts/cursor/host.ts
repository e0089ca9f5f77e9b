// After cursor.com/docs/hooks, which does not name the file tools' arguments: hence the several spellings.
import { homedir } from "node:os";
import { join } from "node:path";
import type { Fields } from "../fields.js";
import type { Action, Host, Tool } from "../host.js";
import { patchActions } from "../patch.js";
import { fetchUrl, folderFromEnv, ripgrepGlob } from "../shared.js";

const FILE_AND_WEB_TOOLS: Record<string, Tool> = {
  Read: (input) => [{ kind: "read", path: fileOf(input) }],
  Write: change,
  Edit: change,
  StrReplace: change,
  EditNotebook: change,
  ApplyPatch: (input) => patchActions(input.text("patch", "input", "command")),
  Delete: (input) => [{ kind: "delete", path: fileOf(input) }],
  Grep: (input) => search(input, ripgrepGlob(input.optional("glob", "include_pattern") ?? "")),
  Glob: (input) => search(input, input.text("glob_pattern", "pattern")),
  WebFetch: fetchUrl,
};

export const cursor: Host = {
  name: "cursor",
  title: "Cursor",
  translate: ({ values }) => ({ ...values, session_id: values.conversation_id, turn_id: values.generation_id }),
  recognises: ({ values }) => values.cursor_version !== undefined,
  events: {
    preToolUse: { when: "before" },
    beforeShellExecution: { when: "before", tool: "Shell" },
    beforeReadFile: { when: "before", tool: "Read" },
    beforeTabFileRead: { when: "before", tool: "Read" },
    postToolUse: { when: "after" },
    postToolUseFailure: { when: "after" },
    beforeSubmitPrompt: { when: "prompt" },
  },
  // Cursor accepts an `ask`, but its users report that the call runs anyway.
  canAsk: () => false,
  tools: {
    ...FILE_AND_WEB_TOOLS,
    Shell: (input) => [
      { kind: "exec", command: input.text("command"), cwd: input.optional("working_directory", "cwd") },
    ],
  },
  harmlessTools: ["Task"],
  rewritePath: (path) => [withoutSlashBeforeDrive(path)],
  projects: (payload) => {
    const roots = payload.optionalTexts("workspace_roots").map(withoutSlashBeforeDrive);
    return roots.length > 0 ? roots : folderFromEnv("CURSOR_PROJECT_DIR");
  },
  objection: (permission, message) => ({ permission, user_message: message, agent_message: message }),
  // Its editor blocks the call if a `failClosed` hook replies without `permission` (awslabs/aidlc-workflows 743).
  consent: { before: { permission: "allow" }, prompt: { continue: true } },
  notice: (message) => ({ user_message: message }),
  finished: (payload) => ({
    result: payload.optional("tool_name")?.startsWith("MCP:") ? payload.json("tool_output") : undefined,
    ok: payload.optional("hook_event_name") === "postToolUse",
    durationMs: payload.number("duration"),
  }),
  amend: ({ result, note }) => ({ updated_mcp_tool_output: result, additional_context: note }),
  home: () => join(homedir(), ".cursor"),
  ownFiles: {
    writable: /^(plans|projects\/[^/]+\/(agent-notes|agent-tools))(\/|$)/,
    readable:
      /^(skills|skills-cursor|commands|rules|plugins|projects\/[^/]+\/(terminals|assets|mcps|agent-transcripts))(\/|$)/,
  },
};

function fileOf(input: Fields): string {
  return input.path("file_path", "path", "filePath", "target_file", "target_notebook");
}

function change(input: Fields): Action[] {
  const edits = input.values.edits ? input.objects("edits") : [input];
  const content = edits.map((edit) => edit.optional("content", "contents", "new_string", "code_edit")).join("\n");
  return [{ kind: "write", path: fileOf(input), content }];
}

function search(input: Fields, glob: string): Action[] {
  return [{ kind: "search", path: input.optional("path", "file_path", "target_directory"), globs: [glob] }];
}

/** On Windows, Cursor sends `/c:/Users/…`. */
function withoutSlashBeforeDrive(path: string): string {
  return process.platform === "win32" ? path.replace(/^\/(?=[a-z]:)/i, "") : path;
}
