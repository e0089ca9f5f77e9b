import { type Agent, call, MADE_UP_KEY, mcpServer, type Start } from "./agent.js";

export const gemini: Agent = {
  name: "gemini",
  noPrompts: ["--yolo"],
  prepare(scene, { url, prompt, mcp, interactive }): Start {
    scene.addSettings("~/.gemini/settings.json", {
      security: { auth: { selectedType: "gemini-api-key" } },
      general: { enableAutoUpdate: false, enableAutoUpdateNotification: false },
      privacy: { usageStatisticsEnabled: false },
      mcpServers: mcp ? { asw: mcpServer(scene) } : {},
    });
    const trust = "~/.gemini/trustedFolders.json";
    if (scene.read(trust) === undefined) scene.addSettings(trust, { [scene.folder]: "TRUST_FOLDER" });
    return {
      args: ["-m", "gemini-2.5-pro", interactive ? "-i" : "-p", prompt],
      env: { GOOGLE_GEMINI_BASE_URL: url, GEMINI_API_KEY: MADE_UP_KEY, GEMINI_CLI_NO_RELAUNCH: "true" },
    };
  },
  shell: (id, command) => call(id, "run_shell_command", { command }),
  read: (id, file_path) => call(id, "read_file", { file_path }),
  write: (id, file_path, line) => call(id, "write_file", { file_path, content: `${line}\n` }),
  edit: (id, file_path, old_string, new_string) =>
    call(id, "replace", { file_path, old_string, new_string, instruction: "Edit it" }),
  search: (id, pattern) => call(id, "grep_search", { pattern }),
  readThroughMcp: (id, path) => call(id, "mcp_asw_read_text_file", { path }),
  delegate: [call("delegate", "invoke_agent", { agent_name: "generalist", prompt: "SCRIPT:sub" })],
};
