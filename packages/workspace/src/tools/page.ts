import type { Excerpt } from "../operations/files/excerpt.js";
import { readExcerpt } from "../operations/files/read.js";
import type { LineRange } from "../operations/types.js";
import { AgentSafeWorkspace } from "../session/workspace.js";
import { outOfRange } from "../text/errors.js";
import { MAX_RESULT_LENGTH } from "./tool.js";

export interface PageRange extends LineRange {
  head?: number;
  tail?: number;
  startColumn?: number;
}

/** As much of the wanted lines as a model should get at once. If that is not all, it ends with how to go on. */
export async function readPage(
  ws: AgentSafeWorkspace,
  path: string,
  { head = 0, tail = 0, startLine, endLine, startColumn = 1 }: PageRange,
  maxLength: number = MAX_RESULT_LENGTH,
): Promise<string> {
  if (head > 0 && tail > 0) throw outOfRange("Cannot give both head and tail. Choose one.");
  if (head + tail > 0 && (startLine ?? endLine) !== undefined) {
    throw outOfRange("Cannot give head or tail together with startLine or endLine. Choose one.");
  }
  const range = { startLine, endLine: Math.ceil(head) || endLine, tail: Math.ceil(tail), maxLength };
  const excerpt = await readExcerpt(AgentSafeWorkspace.stateOf(ws), path, range);
  const text = excerpt.text.slice(startColumn - 1);
  if (excerpt.isCut || text.length > maxLength) return cutPage(excerpt, startColumn, maxLength);
  if (text === "" && startLine !== undefined && startLine > excerpt.place().lineCount) {
    throw outOfRange(`startLine is past the end of the file, which has ${excerpt.place().lineCount} lines.`);
  }
  // Line ends are as the reference server gives them.
  return head > 0 ? text.replace(/\n$/, "") : tail > 0 ? text.replaceAll("\r\n", "\n") : text;
}

function cutPage({ text, place }: Excerpt, startColumn: number, maxLength: number): string {
  const { firstLine, lineCount } = place();
  // A cut through a surrogate pair would leave text that cannot be encoded.
  const part = text.slice(startColumn - 1, startColumn - 1 + maxLength).replace(/[\ud800-\udbff]$/, "");
  const lines = part.slice(0, part.lastIndexOf("\n") + 1);
  if (lines === "") {
    const next = `startLine: ${firstLine} and startColumn: ${startColumn + part.length}`;
    return `${part}\n[Truncated inside line ${firstLine} of ${lineCount}. To go on, call read_text_file with ${next}.]`;
  }
  const nextLine = firstLine + lines.split("\n").length - 1;
  const shown = `lines ${firstLine} to ${nextLine - 1} of ${lineCount}`;
  return `${lines}[Truncated: these are ${shown}. To go on, call read_text_file with startLine: ${nextLine}.]`;
}
