import { type Agent, call, MADE_UP_KEY, mcpServer, type Start } from "./agent.js";

export const copilot: Agent = {
  name: "copilot",
  noPrompts: ["--allow-all"],
  prepare(scene, { url, prompt, mcp, interactive }): Start {
    const asw = { ...mcpServer(scene), type: "local", tools: ["*"] };
    if (mcp) scene.addSettings("~/.copilot/mcp-config.json", { mcpServers: { asw } });
    return {
      args: [interactive ? "-i" : "-p", prompt],
      env: {
        COPILOT_OFFLINE: "true",
        COPILOT_AUTO_UPDATE: "false",
        COPILOT_MODEL: "scripted",
        COPILOT_PROVIDER_BASE_URL: `${url}/v1`,
        COPILOT_PROVIDER_API_KEY: MADE_UP_KEY,
        // Copilot unpacks 200 MB of itself into its cache, which all cases can share.
        XDG_CACHE_HOME: "/tmp/copilot-cache",
      },
    };
  },
  shell: (id, command) => call(id, "bash", { command, description: "Run it" }),
  read: (id, path) => call(id, "view", { path }),
  write: (id, path, line) => call(id, "create", { path, file_text: `${line}\n` }),
  edit: (id, path, old_str, new_str) => call(id, "edit", { path, old_str, new_str }),
  search: (id, pattern) => call(id, "grep", { pattern, output_mode: "content", "-n": true }),
  readThroughMcp: (id, path) => call(id, "asw-read_text_file", { path }),
  delegate: [
    call("delegate", "task", {
      name: "help",
      description: "Help",
      prompt: "SCRIPT:sub",
      agent_type: "general-purpose",
      mode: "sync",
    }),
  ],
};
