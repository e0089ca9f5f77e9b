import { isAbsolute } from "node:path";
import { absolute, codeOf } from "@asw/core/files";
import { expandHome } from "../../policy/surroundings.js";
import { expectCount, expectString } from "../../text/errors.js";
import { SEARCH_LIMIT_MS } from "../../text/time-limit.js";
import { withFiles } from "../files/access.js";
import type { WorkspaceState } from "../state.js";
import type { GlobOptions, GlobResult } from "../types.js";
import { excludeMatcher, expectPattern, globMatcher, splitGlob } from "./patterns.js";
import { TreeSearch } from "./tree.js";

const DEFAULT_LIMIT = 1_000;

export async function glob(state: WorkspaceState, pattern: string, options: GlobOptions): Promise<GlobResult> {
  const { path, limit = DEFAULT_LIMIT, gitignore = true, signal } = options;
  expectPattern("pattern", pattern);
  expectString("path", path ?? "");
  expectCount("limit", limit);
  // "src/*/" asks for folders only.
  const onlyFolders = /.\/$/.test(pattern);
  // The plain folders at the start are the place that is read, so "../*" is judged like any other path.
  const { base, rest } = splitGlob(expandHome(onlyFolders ? pattern.slice(0, -1) : pattern, state.surroundings.home));
  const start = base === "" ? (path ?? ".") : path === undefined ? base : absolute(path, base);
  const isExcluded = excludeMatcher(options.exclude);
  const lead = isAbsolute(base) ? "" : base.replace(/^\.\//, "");
  const filter = {
    gitignore,
    excludes: (local: string) => isExcluded(lead + local),
    wants: globMatcher(rest || "*"),
    maxDepth: /\*\*|[(!]/.test(rest) ? undefined : rest.split("/").length - 1,
    timeLimitMs: SEARCH_LIMIT_MS,
  };

  return withFiles(state, { op: "glob", paths: [["read", start]], signal }, async (permit) => {
    const search = new TreeSearch(state, permit, filter);
    const paths: string[] = [];
    try {
      for await (const entry of search.entries()) {
        const isFolder = (entry.targetType ?? entry.type) === "directory";
        if (isFolder ? !(options.directories || onlyFolders) : onlyFolders) continue;
        if (paths.push(state.judge.secrets.redact(entry.path)) > limit) break;
      }
    } catch (error) {
      // A pattern whose folders do not exist just matches nothing.
      if (base === "" || !["ENOENT", "ENOTDIR"].includes(codeOf(error) ?? "")) throw error;
    }
    permit.outcome.results = Math.min(paths.length, limit);
    return { paths: paths.slice(0, limit).sort(), truncated: paths.length > limit || search.isCutShort };
  });
}
