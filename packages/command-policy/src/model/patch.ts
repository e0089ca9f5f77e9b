// The "*** Begin Patch" format of OpenAI's models, after the grammar in openai/codex (codex-rs/apply-patch).

const HEADER = /^\*\*\* (Add File|Update File|Delete File|Move to):(.*)$/s;
const ACTIONS = { "Add File": "add", "Update File": "update", "Delete File": "delete" } as const;
const HEREDOC_START = /^<<(['"]?)(\w+)\1$/;
/** Models often write a unified diff's line numbers, which the format does not use. */
const LINE_NUMBERS = /^-\d+(?:,\d+)? \+\d+(?:,\d+)? @@.*/;

export interface ParsedPatch {
  files: FilePatch[];
  /** The first place where the text is no valid patch. `files` then still lists every file that it names. */
  problem?: string;
}

export interface FilePatch {
  action: "add" | "update" | "delete";
  path: string;
  moveTo?: string;
  /** A new file has one, of added lines only. */
  hunks: Hunk[];
}

export interface Hunk {
  /** Lines, such as the start of a function, that lie before the hunk in this order. */
  anchors: string[];
  /** "" marks a line that is empty in the patch, and counts as an empty line of context. */
  lines: { mark: "+" | "-" | " " | ""; text: string }[];
  isAtEnd?: boolean;
}

export interface PatchOptions {
  /** Another program will apply the patch, so a line of context that looks like a header counts as one. */
  cautious?: boolean;
}

/** Reads as much as it can and never throws, since a host may apply what is not valid here. */
export function parsePatch(text: string, { cautious = false }: PatchOptions = {}): ParsedPatch {
  const lines = text.split(/\r?\n/);
  const { first, last } = bounds(lines);
  const patch: ParsedPatch = { files: [] };
  const [begins, ends] = [trim(lines[first]) === "*** Begin Patch", trim(lines[last]) === "*** End Patch"];
  if (!begins) patch.problem = 'Expected the patch to start with "*** Begin Patch".';
  else if (!ends) patch.problem = 'Expected the patch to end with "*** End Patch".';

  for (let at = first + Number(begins); at <= last - Number(ends); at++) {
    const expected = readLine(patch.files, lines[at] ?? "", cautious);
    if (expected) patch.problem ??= `Line ${at + 1} of the patch: expected ${expected}.`;
  }
  if (patch.files.length === 0) patch.problem ??= "The patch names no file.";
  if (patch.files.some(isEmptyUpdate)) patch.problem ??= 'Expected lines to follow each "*** Update File:".';
  return patch;
}

/** What applying one file's part does to which path. */
export function accessesOf({ action, path, moveTo }: FilePatch): { kind: "write" | "delete"; path: string }[] {
  const own = { kind: action === "delete" ? "delete" : "write", path } as const;
  return moveTo === undefined ? [own] : [own, { kind: "delete", path }, { kind: "write", path: moveTo }];
}

/** The first and last line, inside any blank lines and a heredoc's markers. */
function bounds(lines: readonly string[]): { first: number; last: number } {
  const first = lines.findIndex((line) => trim(line) !== "");
  const last = lines.findLastIndex((line) => trim(line) !== "");
  const isWrapped = HEREDOC_START.exec(trim(lines[first]))?.[2] === trim(lines[last]);
  return isWrapped ? { first: first + 1, last: last - 1 } : { first, last };
}

/** Adds a line to the last file, or starts a new one. Returns what should have stood there, if something else. */
function readLine(files: FilePatch[], line: string, cautious: boolean): string | undefined {
  const file = files.at(-1);
  const isContext = !cautious && line.startsWith(" ") && file?.action === "update" && file.hunks.length > 0;
  const [, verb, rest] = (isContext ? null : HEADER.exec(trim(line))) ?? [];
  if (verb !== undefined) return readHeader(files, verb, trim(rest));
  if (file?.action === "update") return readHunkLine(file, line);
  if (file?.action === "add" && (line === "" || line.startsWith("+"))) return readHunkLine(file, line);
  if (trim(line) === "") return undefined;
  if (file) lastHunk(file).lines.push({ mark: " ", text: line });
  return file?.action === "add" ? 'a "+" before each line of a new file' : 'a header such as "*** Update File: PATH"';
}

function readHeader(files: FilePatch[], verb: string, path: string): string | undefined {
  if (path === "") return `a path after "*** ${verb}:"`;
  const file = files.at(-1);
  if (verb !== "Move to") {
    files.push({ action: ACTIONS[verb as keyof typeof ACTIONS], path, hunks: [] });
  } else if (file?.action === "update" && file.moveTo === undefined && file.hunks.length === 0) {
    file.moveTo = path;
  } else {
    files.push({ action: "update", path: file?.path ?? path, moveTo: path, hunks: file?.hunks ?? [] });
    return '"*** Move to:" right after "*** Update File:"';
  }
  return undefined;
}

function readHunkLine(file: FilePatch, line: string): string | undefined {
  if (line === "" && file.action === "update" && file.hunks.length === 0) return undefined;
  const hunk = lastHunk(file);
  const mark = line.charAt(0);
  if (line.startsWith("@@")) {
    const anchor = line.slice(2).replace(/^ /, "").replace(LINE_NUMBERS, "");
    if (hunk.lines.length > 0) file.hunks.push({ anchors: [], lines: [] });
    if (trim(anchor) !== "") lastHunk(file).anchors.push(anchor);
  } else if (mark === "+" || mark === "-" || mark === " " || mark === "") {
    hunk.lines.push({ mark, text: line.slice(1) });
  } else if (trim(line) === "*** End of File") {
    hunk.isAtEnd = true;
  } else {
    hunk.lines.push({ mark: " ", text: line });
    return 'it to start with " ", "+", "-" or "@@"';
  }
  return undefined;
}

function lastHunk({ hunks }: FilePatch): Hunk {
  if (hunks.length === 0) hunks.push({ anchors: [], lines: [] });
  return hunks.at(-1) as Hunk;
}

function isEmptyUpdate({ action, moveTo, hunks }: FilePatch): boolean {
  return action === "update" && moveTo === undefined && hunks.every(({ lines }) => lines.length === 0);
}

/** Codex is written in Rust, which also counts U+0085 as white space. */
function trim(text = ""): string {
  const spaced = text.replaceAll("\x85", " ");
  return text.slice(spaced.length - spaced.trimStart().length, spaced.trimEnd().length);
}
