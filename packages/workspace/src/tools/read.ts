import { extname } from "node:path";
import { pathToFileURL } from "node:url";
import { messageOf } from "@asw/core/files";
import { z } from "zod";
import type { AgentSafeWorkspace } from "../session/workspace.js";
import { outOfRange } from "../text/errors.js";
import { readPage } from "./page.js";
import { fullPath, meantPath, pathInput } from "./paths.js";
import { type AgentTool, defineTool, MAX_RESULT_LENGTH, type MediaContent } from "./tool.js";

/** The types that clients can show or play. */
const MEDIA_TYPES: Record<string, string> = {
  ".bmp": "image/bmp",
  ".gif": "image/gif",
  ".jpeg": "image/jpeg",
  ".jpg": "image/jpeg",
  ".png": "image/png",
  ".svg": "image/svg+xml",
  ".webp": "image/webp",
  ".flac": "audio/flac",
  ".mp3": "audio/mpeg",
  ".ogg": "audio/ogg",
  ".wav": "audio/wav",
};

export function readTools(ws: AgentSafeWorkspace): AgentTool[] {
  const readText = defineTool({
    name: "read_text_file",
    description:
      "Read a file as text: all of it, a range of lines, or its first (head) or last (tail) lines. " +
      "A long text is cut, and then ends with how to go on. " +
      "A secret in it is shown as [REDACTED:kind]; the file itself keeps the real value.",
    input: {
      path: pathInput("The file"),
      tail: z.number().nonnegative().optional().describe("Give only this many lines from the end"),
      head: z.number().nonnegative().optional().describe("Give only this many lines from the start"),
      startLine: z.int().positive().optional().describe("The first line to give, counted from 1"),
      endLine: z.int().positive().optional().describe("The last line to give"),
      startColumn: z.int().positive().optional().describe("Where to go on in a very long first line"),
    },
    run: async ({ path, ...range }) => readPage(ws, await meantPath(ws, path), range),
  });
  return [
    { ...readText, name: "read_file", description: "The old name of read_text_file. Use that instead." },
    readText,
    defineTool({
      name: "read_media_file",
      description: "Read an image, a sound or another binary file as base64, with its MIME type.",
      input: { path: pathInput("The file") },
      run: async ({ path }) => readMedia(ws, await meantPath(ws, path)),
    }),
    defineTool({
      name: "read_multiple_files",
      description: "Read several text files in one call. One that fails is reported, and does not stop the others.",
      input: { paths: z.array(pathInput("A file")).min(1) },
      run: (input, { signal }) => readSeveral(ws, input.paths, signal),
    }),
  ];
}

async function readMedia(ws: AgentSafeWorkspace, path: string): Promise<MediaContent> {
  const data = (await ws.readBytes(path)).toString("base64");
  const mimeType = MEDIA_TYPES[extname(path).toLowerCase()];
  if (mimeType) return { type: mimeType.startsWith("image/") ? "image" : "audio", data, mimeType };
  const uri = pathToFileURL(fullPath(ws, path)).href;
  return { type: "resource", resource: { uri, mimeType: "application/octet-stream", blob: data } };
}

async function readSeveral(ws: AgentSafeWorkspace, paths: string[], signal?: AbortSignal): Promise<string> {
  const parts: string[] = [];
  let room = 2 * MAX_RESULT_LENGTH;
  for (const path of paths) {
    signal?.throwIfAborted();
    try {
      if (room <= 0) throw outOfRange("Not read, since the result is full. Ask for it in another call.");
      const text = await readPage(ws, await meantPath(ws, path), {}, Math.min(room, MAX_RESULT_LENGTH));
      room -= text.length;
      parts.push(`${path}:\n${text}\n`);
    } catch (error) {
      parts.push(`${path}: Error - ${messageOf(error)}`);
    }
  }
  return parts.join("\n---\n");
}
