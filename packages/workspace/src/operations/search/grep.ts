import { setImmediate } from "node:timers/promises";
import { absolute } from "@asw/core/files";
import type { WalkWarning } from "@asw/symlink-barrier";
import { secretAimedAt } from "../../judge/search-targets.js";
import { expandHome } from "../../policy/surroundings.js";
import type { Secrets } from "../../secrets/secrets.js";
import { expectCount, expectString } from "../../text/errors.js";
import { SEARCH_LIMIT_MS, withinTimeLimit } from "../../text/time-limit.js";
import { withFiles } from "../files/access.js";
import type { WorkspaceState } from "../state.js";
import type { GrepMatch, GrepOptions, GrepResult } from "../types.js";
import { byPath, type TextFile, textFiles } from "./contents.js";
import { excludeMatcher, expectPattern, nameOrPathMatcher } from "./patterns.js";
import { TreeSearch } from "./tree.js";

const DEFAULT_LIMIT = 500;
/** How much text is matched within one time limit. */
const BATCH_LENGTH = 256 * 1024;
const MAX_SHOWN_LENGTH = 500;

/** Matches the redacted view line by line, so that a pattern cannot be used to guess a secret. */
export async function grep(state: WorkspaceState, pattern: string | RegExp, options: GrepOptions): Promise<GrepResult> {
  const { path = ".", limit = DEFAULT_LIMIT, gitignore = true, signal } = options;
  expectCount("limit", limit);
  let missedLargeFile = false;
  const filter = {
    gitignore,
    excludes: excludeMatcher(options.exclude),
    wants: options.glob === undefined ? undefined : nameOrPathMatcher("glob", options.glob),
    timeLimitMs: SEARCH_LIMIT_MS,
    onWarning({ decision }: WalkWarning): void {
      missedLargeFile ||= decision?.rule === "file.size";
    },
  };

  const { root, paths, secrets } = state.judge;
  expectString("path", path);
  const aimedAt =
    options.glob && secretAimedAt(paths, absolute(root, expandHome(path, state.surroundings.home)), [options.glob]);
  const reads = (aimedAt ? [path, aimedAt] : [path]).map((each) => ["read", each] as const);
  return withFiles(state, { op: "grep", paths: reads, signal }, async (permit) => {
    // In here, since a syntax error quotes the pattern and so must be redacted.
    const regex = compile(pattern, options);
    secrets.learnAllFiles();
    const search = new TreeSearch(state, permit, filter);
    const files = textFiles(search, permit, (entry) => (entry.targetType ?? entry.type) === "file");
    const found: GrepMatch[] = [];
    for await (const lines of batchesOfLines(files, secrets)) {
      for (const match of withinTimeLimit("The regular expression", () => matchesIn(lines, regex))) found.push(match);
      await setImmediate();
      if (found.length > limit || search.isOver()) break;
    }
    const matches = found.slice(0, limit).map((match) => ({ ...match, path: secrets.redact(match.path) }));
    permit.outcome.results = matches.length;
    return { matches: matches.sort(byPath), truncated: found.length > limit || search.isCutShort || missedLargeFile };
  });
}

function compile(pattern: string | RegExp, { literal, ignoreCase }: GrepOptions): RegExp {
  const source = pattern instanceof RegExp ? pattern.source : pattern;
  expectPattern("pattern", source);
  const flags = new Set(pattern instanceof RegExp ? pattern.flags.replace(/[gy]/g, "") : "");
  if (ignoreCase) flags.add("i");
  if (literal) return new RegExp(source.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&"), [...flags].join(""));
  // Models write what ripgrep takes.
  if (source.startsWith("(?i)")) flags.add("i");
  if (/\\[pP]\{/.test(source) && !flags.has("v")) flags.add("u");
  // A leading ".*" selects the same lines as none, but takes the square of a long line's length to fail.
  return new RegExp(source.replace(/^(?:\(\?i\))?(?:\.\*\??)?/, ""), [...flags].join(""));
}

async function* batchesOfLines(files: AsyncIterable<TextFile>, secrets: Secrets): AsyncGenerator<GrepMatch[]> {
  let batch: GrepMatch[] = [];
  let length = 0;
  for await (const file of files) {
    const view = secrets.redactKeepingLines(file.text);
    for (let start = view.startsWith("\uFEFF") ? 1 : 0, line = 1; start < view.length; line++) {
      const next = view.indexOf("\n", start) + 1 || view.length + 1;
      batch.push({ path: file.path, line, text: view.slice(start, view[next - 2] === "\r" ? next - 2 : next - 1) });
      length += next - start;
      start = next;
      if (length < BATCH_LENGTH) continue;
      yield batch;
      batch = [];
      length = 0;
    }
  }
  yield batch;
}

function matchesIn(lines: readonly GrepMatch[], regex: RegExp): GrepMatch[] {
  const matches: GrepMatch[] = [];
  for (const line of lines) {
    const at = line.text.search(regex);
    if (at !== -1) matches.push({ ...line, text: excerpt(line.text, at) });
  }
  return matches;
}

/** A minified file is one line, which would fill a model's context. */
function excerpt(text: string, at: number): string {
  if (text.length <= MAX_SHOWN_LENGTH) return text;
  const start = Math.max(0, at - MAX_SHOWN_LENGTH / 5);
  const end = start + MAX_SHOWN_LENGTH;
  return `${start > 0 ? "…" : ""}${text.slice(start, end)}${end < text.length ? "…" : ""}`;
}
