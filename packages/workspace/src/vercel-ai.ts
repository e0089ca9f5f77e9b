// `@asw/workspace/vercel-ai`: the workspace's tools for the Vercel AI SDK, which is installed apart.
import "./text/bundled.js";

export { guardedTools, type ToolOutput } from "./adapters/vercel-tools.js";
