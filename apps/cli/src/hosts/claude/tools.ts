import { join } from "node:path";
import type { Fields } from "../fields.js";
import type { Action, Tool } from "../host.js";
import { edit, fetchUrl, ripgrepGlob, runCommand, writeFile } from "../shared.js";
import { withAliases } from "./aliases.js";
import { agentCommands, skillCommands } from "./skills.js";

export const TOOLS: Record<string, Tool> = {
  Bash: (input) => withAliases(shell(input)),
  PowerShell: shell,
  Monitor: (input) => [
    ...(input.optional("command") ? withAliases(runCommand(input, true)) : []),
    ...(input.values.ws ? fetchUrl(input.object("ws")) : []),
  ],
  Skill: (input, cwd) => withAliases(skillCommands(input.text("skill"), input.optional("args") ?? "", cwd)),
  Agent: (input, cwd) => agentCommands(input.optional("subagent_type"), cwd),
  Read: (input) => [{ kind: "read", path: input.path("file_path") }],
  Write: writeFile,
  Edit: (input) => [edit(input.path("file_path"), input.optional("old_string"), input.text("new_string"))],
  MultiEdit: (input) => {
    const content = input.objects("edits").map((each) => each.text("new_string"));
    return [{ kind: "write", path: input.path("file_path"), content: content.join("\n") }];
  },
  NotebookRead: (input) => [{ kind: "read", path: input.path("notebook_path") }],
  NotebookEdit: (input) => [
    { kind: "write", path: input.path("notebook_path"), content: input.optional("new_source") },
  ],
  LS: (input) => [{ kind: "read", path: input.path("path") }],
  Glob: (input) => [{ kind: "search", path: input.optional("path"), globs: [input.text("pattern")] }],
  Grep: grep,
  WebFetch: fetchUrl,
  // A script that does not parse is quoted in the error.
  Workflow: (input) => reads(input, "scriptPath"),
  LSP: (input) => reads(input, "filePath"),
  // These upload the files that they name.
  Artifact: (input) => [...reads(input, "file_path", "file_paths"), ...downloads(input)],
  ArtifactData: (input) => [...reads(input, "file_path"), ...downloads(input)],
  SendUserFile: (input) => reads(input, "files"),
  Projects: (input) => reads(input, "local_path"),
  // The host's worktrees lie in the project, and this throws away what is in one, commits included.
  ExitWorktree: (input) =>
    input.values.discard_changes && input.optional("action") !== "keep"
      ? [{ kind: "exec", command: ["git", "worktree", "remove", "--force", "."] }]
      : [],
};

export const HARMLESS_TOOLS = [
  ...["AskUserQuestion", "EnterPlanMode", "ExitPlanMode", "EnterWorktree", "ReportFindings", "TodoWrite"],
  ...["CronCreate", "CronDelete", "CronList", "ScheduleWakeup", "ListAgents", "SendMessage"],
  ...["TaskCreate", "TaskGet", "TaskList", "TaskStop", "TaskUpdate"],
  ...["DeferredToolPlaceholder", "ToolSearch", "WebSearch"],
];

function shell(input: Fields): Action[] {
  return runCommand(input, input.values.run_in_background);
}

function grep(input: Fields): Action[] {
  input.text("pattern");
  // The field holds a list, parted by spaces or by commas outside braces.
  const globs = input.optional("glob")?.split(/\s+/) ?? [];
  const parted = globs.flatMap((glob) => (glob.includes("{") ? glob : glob.split(",")));
  return [{ kind: "search", path: input.optional("path"), globs: parted.map(ripgrepGlob) }];
}

function reads(input: Fields, ...names: string[]): Action[] {
  return names.flatMap((name) => input.optionalTexts(name)).map((path) => ({ kind: "read", path }));
}

/** A published file is saved under its own path in `out_dir`. For anything else, the host picks a name there. */
function downloads(input: Fields): Action[] {
  const folder = input.optional("out_dir");
  if (folder === undefined) return [];
  const names = [...input.optionalTexts("path"), ...input.optionalTexts("paths")];
  const saved = names.length > 0 ? names : [input.optional("asset_id") ?? "download"];
  return saved.map((name) => ({ kind: "write", path: join(folder, name) }));
}
