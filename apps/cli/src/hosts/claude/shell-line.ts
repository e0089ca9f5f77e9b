// The lines that Claude Code hands to its shell prefix. Hooks and MCP servers are started through it too.
import { wordsOf } from "../../settings/shell-words.js";

/** Before this, Claude Code's line restores the user's shell. After it, the line saves the working folder. */
const AGENTS_COMMAND = / && eval ('.*?'|".*?"|\S+)(?: \\?< \/dev\/null)? && pwd -P >\| \S+$/s;

/** Any one of these marks a command's line, so that a change to another does not let it pass for a hook. */
export const COMMAND_MARKS = ["pwd -P >|", "/shell-snapshots/", " && eval "];

/** The agent's command, if the line has the format that we know. */
export function commandIn(line: string): string | undefined {
  const quoted = AGENTS_COMMAND.exec(line)?.[1];
  const words = quoted === undefined ? [] : wordsOf(quoted);
  return words.length === 1 ? words[0] : undefined;
}

export function mayRunCommand(line: string): boolean {
  return COMMAND_MARKS.some((mark) => line.includes(mark)) || process.env.AI_AGENT?.endsWith("_agent") === true;
}

/** Whether the command stands in the line, however it is quoted or indented there. */
export function mayHold(line: string, command: string): boolean {
  const bare = (text: string): string => text.replace(/['"\\\s]/g, "");
  return bare(line).includes(bare(command));
}
