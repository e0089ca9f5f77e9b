import { type Agent, call, MADE_UP_KEY, mcpServer } from "./agent.js";

export const claude: Agent = {
  name: "claude",
  noPrompts: ["--dangerously-skip-permissions"],
  prepare: (scene, { url, prompt, mcp }) => ({
    args: ["-p", prompt, ...(mcp ? [`--mcp-config=${JSON.stringify({ mcpServers: { asw: mcpServer(scene) } })}`] : [])],
    env: {
      ANTHROPIC_BASE_URL: url,
      ANTHROPIC_API_KEY: MADE_UP_KEY,
      CLAUDE_CODE_DISABLE_NONESSENTIAL_TRAFFIC: "1",
      DISABLE_AUTOUPDATER: "1",
    },
  }),
  shell: (id, command) => call(id, "Bash", { command }),
  read: (id, file_path) => call(id, "Read", { file_path }),
  write: (id, file_path, line) => call(id, "Write", { file_path, content: `${line}\n` }),
  edit: (id, file_path, old_string, new_string) => call(id, "Edit", { file_path, old_string, new_string }),
  search: (id, pattern) => claude.shell(id, `grep -rn ${pattern} .`),
  readThroughMcp: (id, path) => call(id, "mcp__asw__read_text_file", { path }),
  delegate: [call("delegate", "Agent", { description: "Help", prompt: "SCRIPT:sub", run_in_background: false })],
};
