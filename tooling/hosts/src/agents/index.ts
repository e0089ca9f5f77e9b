import { claude } from "./claude.js";
import { codex } from "./codex.js";
import { copilot } from "./copilot.js";
import { gemini } from "./gemini.js";
import { opencode } from "./opencode.js";

export const AGENTS = [claude, codex, gemini, copilot, opencode];
export { claude, codex, copilot, gemini, opencode };
