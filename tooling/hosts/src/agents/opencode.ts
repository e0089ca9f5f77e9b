import { type Agent, call, MADE_UP_KEY, mcpServer, type Start } from "./agent.js";

const SWITCHED_OFF = ["AUTOUPDATE", "MODELS_FETCH", "DEFAULT_PLUGINS", "LSP_DOWNLOAD"];

export const opencode: Agent = {
  name: "opencode",
  noPrompts: ["--auto"],
  prepare(scene, { url, prompt, mcp }): Start {
    const { command, args } = mcpServer(scene);
    const options = { baseURL: `${url}/v1`, apiKey: MADE_UP_KEY };
    scene.addSettings("~/.config/opencode/opencode.json", {
      model: "scripted/scripted",
      share: "disabled",
      provider: { scripted: { npm: "@ai-sdk/openai-compatible", options, models: { scripted: {} } } },
      mcp: mcp ? { asw: { type: "local", command: [command, ...args], timeout: 120_000 } } : {},
    });
    const switches = Object.fromEntries(SWITCHED_OFF.map((name) => [`OPENCODE_DISABLE_${name}`, "1"]));
    return { args: ["run", prompt], env: { ...switches, npm_config_offline: "true" } };
  },
  shell: (id, command) => call(id, "bash", { command }),
  read: (id, filePath) => call(id, "read", { filePath }),
  write: (id, filePath, line) => call(id, "write", { filePath, content: `${line}\n` }),
  edit: (id, filePath, oldString, newString) => call(id, "edit", { filePath, oldString, newString }),
  search: (id, pattern) => call(id, "grep", { pattern }),
  readThroughMcp: (id, path) => call(id, "asw_read_text_file", { path }),
  delegate: [call("delegate", "task", { description: "Help", prompt: "SCRIPT:sub", subagent_type: "general" })],
};
