import { absolute } from "@asw/core/files";
import type { Entry } from "@asw/symlink-barrier";
import { z } from "zod";
import type { FileInfo } from "../operations/types.js";
import { AgentSafeWorkspace } from "../session/workspace.js";
import { mayRead, meantPath, pathInput } from "./paths.js";
import { type AgentTool, defineTool } from "./tool.js";
import { directoryTree } from "./tree.js";

const SIZE_UNITS = ["B", "KB", "MB", "GB", "TB"];

export function listTools(ws: AgentSafeWorkspace): AgentTool[] {
  return [
    defineTool({
      name: "list_directory",
      description: "List the entries of one directory, each marked [FILE] or [DIR].",
      input: { path: pathInput("The directory") },
      run: async ({ path }) => {
        const entries = await ws.list(await meantPath(ws, path));
        return entries.map((entry) => `${marker(entry)} ${entry.name}`).join("\n");
      },
    }),
    defineTool({
      name: "list_directory_with_sizes",
      description: "List the entries of one directory with each file's size, and the totals.",
      input: {
        path: pathInput("The directory"),
        sortBy: z.enum(["name", "size"]).default("name").describe("By size, the largest comes first"),
      },
      run: async ({ path, sortBy }) => sizeTable(await withTargetSizes(ws, await meantPath(ws, path)), sortBy),
    }),
    defineTool({
      name: "directory_tree",
      description:
        "Give all that is under a directory as JSON: a name, a type and, for a directory, children. " +
        "A directory that was not entered, such as node_modules, has a note that says why.",
      input: {
        path: pathInput("The directory"),
        excludePatterns: z.array(z.string()).default([]).describe('Names or globs to leave out, such as ".git"'),
      },
      run: async ({ path, excludePatterns }, { signal }) =>
        JSON.stringify(
          await directoryTree(AgentSafeWorkspace.stateOf(ws), await meantPath(ws, path), excludePatterns, signal),
          null,
          2,
        ),
    }),
    defineTool({
      name: "get_file_info",
      description: "Give the size, times, type and permissions of a file or a directory, without reading it.",
      input: { path: pathInput("The file or directory") },
      run: async ({ path }) => describe(await ws.stat(await meantPath(ws, path))),
    }),
    defineTool({
      name: "list_allowed_directories",
      description: "List the directories that the tools work in. Relative paths start at the first.",
      input: {},
      run: async () => {
        const readOnly = ws.readRoots.map((root) => `${root} (read-only)`);
        return ["Allowed directories:", ws.root, ...ws.writeRoots, ...readOnly].join("\n");
      },
    }),
  ];
}

function marker({ type }: Entry): string {
  return type === "directory" ? "[DIR]" : "[FILE]";
}

/** A link has the size of its target, or none if that may not be looked at. */
async function withTargetSizes(ws: AgentSafeWorkspace, folder: string): Promise<Entry[]> {
  const entries = await ws.list(folder);
  for (const link of entries.filter(({ type }) => type === "symlink")) {
    const path = absolute(folder || ".", link.name);
    const target = mayRead(ws, path) ? await ws.stat(path).catch(() => undefined) : undefined;
    link.size = target?.size ?? 0;
  }
  return entries;
}

function sizeTable(entries: Entry[], sortBy: "name" | "size"): string {
  const files = entries.filter(({ type }) => type !== "directory");
  const rows = entries
    .sort((first, second) => (sortBy === "size" ? second.size - first.size : first.name.localeCompare(second.name)))
    .map((entry) => {
      const size = entry.type === "directory" ? "" : readableSize(entry.size).padStart(10);
      return `${marker(entry)} ${entry.name.padEnd(30)} ${size}`;
    });
  const counts = `Total: ${files.length} files, ${entries.length - files.length} directories`;
  const total = `Combined size: ${readableSize(files.reduce((sum, { size }) => sum + size, 0))}`;
  return [...rows, "", counts, total].join("\n");
}

function readableSize(bytes: number): string {
  const power = SIZE_UNITS.findLastIndex((_, index) => bytes >= 1024 ** index);
  return power < 1 ? `${bytes} B` : `${(bytes / 1024 ** power).toFixed(2)} ${SIZE_UNITS[power]}`;
}

function describe({ type, size, mode, created, modified, accessed }: FileInfo): string {
  const [isDirectory, isFile] = [type === "directory", type === "file"];
  const permissions = (mode & 0o777).toString(8).padStart(3, "0");
  const facts = { size, created, modified, accessed, isDirectory, isFile, permissions };
  return Object.entries(facts)
    .map(([name, value]) => `${name}: ${value}`)
    .join("\n");
}
