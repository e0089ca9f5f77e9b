import type { Fields } from "../fields.js";
import type { Action, Tool } from "../host.js";
import { patchActions } from "../patch.js";
import { edit, fetchUrl, ripgrepGlob, runCommand } from "../shared.js";

/** The capitalised names are those that Copilot sends to a hook in Claude Code's settings. */
export const TOOLS: Record<string, Tool> = {
  bash: shell,
  powershell: shell,
  Bash: shell,
  view,
  Read: view,
  create: change,
  edit: change,
  apply_patch: change,
  str_replace_editor: change,
  Write: change,
  Edit: change,
  grep,
  rg: grep,
  Grep: grep,
  glob,
  Glob: glob,
  web_fetch: fetchUrl,
  WebFetch: fetchUrl,
};

export const HARMLESS_TOOLS = [
  ...["read_bash", "stop_bash", "list_bash", "task", "read_agent", "write_agent", "list_agents"],
  ...["ask_user", "report_intent", "skill", "web_search", "fetch_copilot_cli_documentation"],
  // These query the session's own database.
  ...["sql", "session_store_sql"],
];

function shell(input: Fields): Action[] {
  return runCommand(input, input.values.detach || input.optional("mode") === "async");
}

function view(input: Fields): Action[] {
  return [{ kind: "read", path: input.path("path", "file_path") }];
}

/** Which editing tool Copilot offers depends on the model, and Claude Code's settings get all of them as `Edit`. */
function change(input: Fields): Action[] {
  const patch = input.optional("patch", "input");
  if (patch !== undefined) return patchActions(patch);
  if (input.optional("command") === "view") return view(input);
  const newText = input.optional("file_text", "new_str", "content", "new_string") ?? "";
  return [edit(input.path("path", "file_path"), input.optional("old_str"), newText)];
}

function grep(input: Fields): Action[] {
  return searches(input, input.optionalTexts("glob").map(ripgrepGlob));
}

function glob(input: Fields): Action[] {
  return searches(input, [input.text("pattern")]);
}

function searches(input: Fields, globs: string[]): Action[] {
  const paths = input.optionalTexts("paths", "path");
  return (paths.length > 0 ? paths : [undefined]).map((path) => ({ kind: "search", path, globs }));
}
