import { resolve } from "node:path";
import { z } from "zod";
import type { AgentSafeWorkspace } from "../session/workspace.js";
import { meantPath, pathInput, referenceGlob } from "./paths.js";
import { type AgentTool, defineTool, MAX_RESULT_LENGTH } from "./tool.js";

const MAX_PATHS = 10_000;

export function searchTools(ws: AgentSafeWorkspace): AgentTool[] {
  return [
    defineTool({
      name: "search_files",
      description:
        "Find files and directories by a glob, and give their full paths. " +
        'The glob starts at the given directory: "*.ts" matches only there, "**/*.ts" at any depth.',
      input: {
        path: pathInput("The directory to search"),
        pattern: z.string().describe("A glob"),
        excludePatterns: z.array(z.string()).default([]).describe('Globs to leave out, such as "**/node_modules"'),
      },
      run: async ({ path, pattern, excludePatterns }, { signal }) => {
        const { paths, truncated } = await ws.glob(referenceGlob(pattern), {
          path: await meantPath(ws, path),
          // As in the reference server, these start at the directory too, and .gitignore does not count.
          exclude: excludePatterns.map((glob) => `./${referenceGlob(glob)}`),
          gitignore: false,
          directories: true,
          limit: MAX_PATHS,
          signal,
        });
        return report(
          inTreeOrder(paths).map((found) => resolve(ws.root, found)),
          truncated,
        );
      },
    }),
    defineTool({
      name: "grep",
      description:
        "Search the text of files, and give each match as path:line:text. " +
        "Secret files, binary files and what .gitignore names are left out.",
      input: {
        pattern: z.string().describe("A JavaScript regular expression, matched against each line"),
        path: pathInput("The file or directory to search").default("."),
        glob: z.string().optional().describe('Search only the files that match, such as "*.ts"'),
        ignoreCase: z.boolean().default(false),
        literal: z.boolean().default(false).describe("Take the pattern as plain text"),
      },
      run: async ({ pattern, path, glob, ...flags }, { signal }) => {
        const options = { ...flags, path: await meantPath(ws, path), glob: glob || undefined, signal };
        const { matches, truncated } = await ws.grep(pattern, options);
        return report(
          matches.map((match) => `${match.path}:${match.line}:${match.text}`),
          truncated,
        );
      },
    }),
  ];
}

function report(lines: string[], truncated: boolean): string {
  const all = lines.join("\n") || "No matches found";
  const cut = all.lastIndexOf("\n", MAX_RESULT_LENGTH);
  const found = all.length > MAX_RESULT_LENGTH ? all.slice(0, cut > 0 ? cut : MAX_RESULT_LENGTH) : all;
  return truncated || found !== all
    ? `${found}\n(The results are truncated at a limit. Narrow the path or the pattern.)`
    : found;
}

/** Each folder is followed by what it holds: NUL sorts before every character of a name. */
function inTreeOrder(paths: string[]): string[] {
  return paths
    .map((path) => path.replaceAll("/", "\0"))
    .sort()
    .map((key) => key.replaceAll("\0", "/"));
}
