import { z } from "zod";
import type { Judgement } from "../judge/requests.js";
import { foreseeFiles } from "../operations/foresee.js";
import { AgentSafeWorkspace } from "../session/workspace.js";
import { fullPath, meantPath, pathInput } from "./paths.js";
import { type AgentTool, defineTool } from "./tool.js";

export function changeTools(ws: AgentSafeWorkspace): AgentTool[] {
  const state = AgentSafeWorkspace.stateOf(ws);
  const writes = async ({ path }: { path: string }): Promise<Judgement[]> =>
    foreseeFiles(state, [["write", await meantPath(ws, path)]]);
  return [
    defineTool({
      name: "write_file",
      description:
        "Create a file, with any missing directories, or replace all of its content. " +
        "To change a file that shows [REDACTED:kind], use edit_file, which keeps the secret.",
      input: { path: pathInput("The file"), content: z.string() },
      changes: { destructiveHint: true, idempotentHint: true },
      foresee: writes,
      run: async ({ path, content }) => {
        await ws.writeFile(await meantPath(ws, path), content);
        return `Successfully wrote to ${path}`;
      },
    }),
    defineTool({
      name: "edit_file",
      description: "Replace pieces of a text file and get the diff. The edits apply in order: all of them, or none.",
      input: {
        path: pathInput("The file"),
        edits: z.array(
          z.object({
            oldText: z.string().describe("Text that occurs exactly once, with its indentation"),
            newText: z.string().describe("What takes its place"),
          }),
        ),
        dryRun: z.boolean().default(false).describe("Give the diff, but change nothing"),
      },
      changes: { destructiveHint: true, idempotentHint: false },
      foresee: writes,
      run: async ({ path, edits, dryRun }) => {
        const file = await meantPath(ws, path);
        return fencedDiff(await ws.editFile(file, edits, { dryRun }), ws.redact(fullPath(ws, file)));
      },
    }),
    defineTool({
      name: "create_directory",
      description: "Create a directory and any missing ones above it. It is no error if it exists.",
      input: { path: pathInput("The directory") },
      changes: { destructiveHint: false, idempotentHint: true },
      foresee: writes,
      run: async ({ path }) => {
        await ws.mkdir(await meantPath(ws, path));
        return `Successfully created directory ${path}`;
      },
    }),
    defineTool({
      name: "move_file",
      description: "Move or rename a file or a directory. It fails if the destination exists.",
      input: { source: pathInput("What to move"), destination: pathInput("Its new path") },
      changes: { destructiveHint: true, idempotentHint: false },
      foresee: async ({ source, destination }) =>
        foreseeFiles(
          state,
          [
            ["delete", await meantPath(ws, source)],
            ["write", await meantPath(ws, destination)],
          ],
          true,
        ),
      run: async ({ source, destination }) => {
        await ws.move(await meantPath(ws, source), await meantPath(ws, destination));
        return `Successfully moved ${source} to ${destination}`;
      },
    }),
    defineTool({
      name: "delete_file",
      description: "Delete a file, a link or a directory. A directory that holds anything needs recursive.",
      input: { path: pathInput("What to delete"), recursive: z.boolean().default(false) },
      changes: { destructiveHint: true, idempotentHint: false },
      foresee: async ({ path }) => foreseeFiles(state, [["delete", await meantPath(ws, path)]]),
      run: async ({ path, recursive }) => {
        await ws.remove(await meantPath(ws, path), { recursive });
        return `Successfully deleted ${path}`;
      },
    }),
  ];
}

/** Laid out as the reference server does, since clients parse it to show the change. */
function fencedDiff(diff: string, file: string): string {
  const hunks = diff.split("\n").slice(2).join("\n");
  const body = `Index: ${file}\n${"=".repeat(67)}\n--- ${file}\toriginal\n+++ ${file}\tmodified\n${hunks}`;
  const longestRun = (body.match(/`+/g) ?? []).reduce((longest, run) => Math.max(longest, run.length), 2);
  const fence = "`".repeat(longestRun + 1);
  return `${fence}diff\n${body}${fence}\n\n`;
}
