// OpenCode has plugins in place of hooks. Ours (plugin.ts) starts the hook, so this format is between those two.

import { join } from "node:path";
import type { Fields } from "../fields.js";
import { hasRunner } from "../hand-over.js";
import type { Action, FinishedCall, Host } from "../host.js";
import { patchActions } from "../patch.js";
import { edit, fetchUrl, homeFolder, ripgrepGlob } from "../shared.js";

export const opencode: Host = {
  name: "opencode",
  title: "OpenCode",
  events: {
    "tool.execute.before": { when: "before" },
    "tool.execute.after": { when: "after" },
    "chat.message": { when: "prompt" },
  },
  // A plugin can only throw.
  canAsk: () => false,
  tools: {
    bash: (input) => [{ kind: "exec", command: input.text("command"), cwd: input.optional("workdir") }],
    read,
    lsp: read,
    write: (input) => [{ kind: "write", path: input.path("filePath"), content: input.text("content") }],
    edit: (input) => [edit(input.path("filePath"), input.optional("oldString"), input.text("newString"))],
    apply_patch: (input) => patchActions(input.text("patchText")),
    glob: (input) => [{ kind: "search", path: input.optional("path"), globs: [input.text("pattern")] }],
    grep: (input) => [
      { kind: "search", path: input.optional("path"), globs: input.optionalTexts("include").map(ripgrepGlob) },
    ],
    webfetch: fetchUrl,
  },
  harmlessTools: ["question", "skill", "task", "todowrite", "plan_enter", "plan_exit", "websearch", "invalid"],
  mentions: (payload) => payload.optionalTexts("files"),
  projects: () => [],
  objection: (_verdict, refusal) => ({ refusal }),
  // The plugin of an earlier version has not replaced the shell, and does not say that it has.
  handOver: (payload) =>
    payload.values.has_stand_in && hasRunner(opencode)
      ? { through: "shell", reply: (ticket) => ({ ticket }) }
      : undefined,
  notice: () => ({}),
  finished,
  amend: (amendment) => ({ ...amendment }),
  home: () => join(homeFolder(".config", "XDG_CONFIG_HOME"), "opencode"),
  ownFiles: {
    writable: /^\.\.\/\.\.\/\.local\/share\/opencode\/plans(\/|$)/,
    readable: /^(skills?|commands?|agents?|AGENTS\.md|\.\.\/\.\.\/\.local\/share\/opencode\/tool-output)(\/|$)/,
  },
};

function read(input: Fields): Action[] {
  return [{ kind: "read", path: input.path("filePath") }];
}

function finished(payload: Fields): FinishedCall {
  const [error, exitCode] = [payload.optional("error"), payload.number("exit_code")];
  return { result: payload.values.tool_response, ok: error === undefined && !exitCode, exitCode, error };
}
