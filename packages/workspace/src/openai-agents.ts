// `@asw/workspace/openai-agents`: the workspace's tools for the OpenAI Agents SDK, which is installed apart.
import "./text/bundled.js";

export { guardedEditor, guardedPatchTool } from "./adapters/openai-editor.js";
export { guardedShell, guardedShellTool } from "./adapters/openai-shell.js";
export { guardedTools } from "./adapters/openai-tools.js";
