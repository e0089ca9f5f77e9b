// After docs/reference/tools.md in google-gemini/gemini-cli.
import type { Fields } from "../fields.js";
import type { Action, Tool } from "../host.js";
import { edit, runCommand, writeFile } from "../shared.js";
import { filesMeantBy } from "./paths.js";

export const TOOLS: Record<string, Tool> = {
  run_shell_command: (input) => runCommand(input, input.values.is_background, input.optional("dir_path", "directory")),
  read_file: (input) => [{ kind: "read", path: input.path("file_path", "absolute_path") }],
  write_file: writeFile,
  replace: (input, cwd) => {
    const [path, oldText] = [input.path("file_path"), input.optional("old_string")];
    // Without old text, the call makes a new file.
    const paths = oldText === undefined ? [path] : filesMeantBy(path, cwd);
    return paths.map((each) => edit(each, oldText, input.text("new_string")));
  },
  list_directory: (input) => [{ kind: "read", path: input.path("dir_path", "path") }],
  read_many_files: (input) => {
    input.texts("include", "paths");
    return [{ kind: "search", globs: [...input.optionalTexts("include"), ...input.optionalTexts("paths")] }];
  },
  glob: (input) => [{ kind: "search", path: input.optional("dir_path", "path"), globs: [input.text("pattern")] }],
  grep_search: grep,
  search_file_content: grep,
  // Gemini fetches every word of the prompt that is a URL.
  web_fetch: (input) => {
    const words = `${input.optional("url") ?? ""} ${input.optional("prompt") ?? ""}`.split(/\s+/);
    return words.filter((word) => word.includes("://") && URL.canParse(word)).map((url) => ({ kind: "fetch", url }));
  },
};

export const HARMLESS_TOOLS = [
  ...["ask_user", "update_topic", "write_todos", "enter_plan_mode", "exit_plan_mode", "get_internal_docs"],
  ...["invoke_agent", "complete_task", "activate_skill", "google_web_search"],
  ...["list_background_processes", "read_background_output", "list_mcp_resources", "read_mcp_resource"],
];

function grep(input: Fields): Action[] {
  input.text("pattern");
  const globs = input.optionalTexts("include_pattern", "include");
  return [{ kind: "search", path: input.optional("dir_path", "path"), globs }];
}
