import { absolute, messageOf } from "@asw/core/files";
import type { Entry } from "@asw/symlink-barrier";
import { withFiles } from "../operations/files/access.js";
import { excludeMatcher } from "../operations/search/patterns.js";
import type { WorkspaceState } from "../operations/state.js";
import { withinTimeLimit } from "../text/time-limit.js";
import { referenceGlob } from "./paths.js";

/** About 100 KB of JSON. */
const MAX_ENTRIES = 1_000;
const NOT_THE_PROJECT = /^(?:\.git|node_modules|bower_components|\.pnpm-store|(?:site|dist)-packages|__pycache__)$/;
/** Files by which a Python environment and a build cache, such as Cargo's target, say what they are. */
const MARKS_NOT_THE_PROJECT = /^(?:pyvenv\.cfg|CACHEDIR\.TAG)$/;
const SKIPPED = "Left out: it holds installed packages or a tool's own data. Give it as the path to look inside.";
const OVER_LIMIT = `Left out: the tree is truncated at ${MAX_ENTRIES} entries. Give this directory as the path to go on.`;

interface TreeNode {
  name: string;
  type: "file" | "directory";
  children?: TreeNode[];
  /** Why something was left out. */
  note?: string;
}

/** One request and one decision in the log. The barrier still judges each folder that is entered. */
export function directoryTree(
  state: WorkspaceState,
  top: string,
  excludePatterns: readonly string[],
  callersSignal?: AbortSignal,
): Promise<TreeNode[]> {
  // As in the reference server, a plain name counts at any depth and a glob from the top.
  const isExcluded = excludeMatcher(
    excludePatterns.map((glob) => (glob.includes("*") ? `./${referenceGlob(glob)}` : `**/${glob}`)),
  );
  const { secrets } = state.judge;
  const pending: { node: TreeNode; local: string }[] = [];
  let room = MAX_ENTRIES;

  const nodesFor = (entries: Entry[], prefix: string): TreeNode[] => {
    const wanted = withinTimeLimit("A glob", () => entries.filter(({ name }) => !isExcluded(prefix + name)));
    const nodes = wanted.slice(0, room).map(({ name, type }): TreeNode => {
      if (type !== "directory") return { name: secrets.redact(name), type: "file" };
      const node: TreeNode = { name: secrets.redact(name), type, children: [] };
      if (NOT_THE_PROJECT.test(name)) node.note = SKIPPED;
      else pending.push({ node, local: prefix + name });
      return node;
    });
    room -= nodes.length;
    return nodes.length < wanted.length ? [...nodes, standInFor(wanted.length - nodes.length)] : nodes;
  };

  const call = { op: "tree", paths: [["read", top]], signal: callersSignal } as const;
  return withFiles(state, call, async ({ files, path, signal, outcome }) => {
    const explain = (error: unknown): string => secrets.redact(messageOf(error));
    const tree = nodesFor(await files.list(path), "");
    // Level by level, so that the limit cuts off the deepest folders and not the last.
    for (const { node, local } of pending) {
      signal.throwIfAborted();
      const listing = room > 0 ? await files.list(absolute(path || ".", local)).catch(explain) : OVER_LIMIT;
      if (typeof listing === "string") node.note = listing;
      else if (listing.some(({ name }) => MARKS_NOT_THE_PROJECT.test(name))) node.note = SKIPPED;
      else node.children = nodesFor(listing, `${local}/`);
    }
    outcome.results = MAX_ENTRIES - room;
    return tree;
  });
}

function standInFor(count: number): TreeNode {
  return { name: "…", type: "file", note: `Truncated: ${count} more entries. Use list_directory or search_files.` };
}
