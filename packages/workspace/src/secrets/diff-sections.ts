import type { FileKind, SearchedFiles } from "./searched-files.js";

const MAX_HEADER_WORDS = 16;
/** `@@ -1,3 +1,4 @@`. A count that is left out is 1. */
const HUNK_HEADER = /^@@ -\d+(?:,(\d+))? \+\d+(?:,(\d+))? @@/;
/** The marks before a file's lines in the unified, the context and the default format. */
const MARK = /^(?:[<>!] |[ +-])/;
const FILE_NAMES_OR_RULE = /^(?:(?:---|\+\+\+) |---$)/;

export interface DiffLine {
  isSecret: boolean;
  /** Where the file's own text starts. */
  start: number;
}

/** Follows the output of `diff -r` or `git diff`, where only a line further up names the file that a line is from. */
export class DiffSections {
  readonly #files: SearchedFiles;
  #kind: FileKind;
  /** What is left of the present hunk, with its two sides added up. */
  #linesLeft = 0;
  /** A word diff has no marks and no count of its lines, so a secret file's lasts until the next file or commit. */
  #isInSecretWordDiff = false;

  constructor(files: SearchedFiles) {
    this.#files = files;
  }

  /** Takes every line in turn. Undefined for one that is not known to be from a compared file. */
  read(line: string): DiffLine | undefined {
    const mark = line === "" ? " " : MARK.exec(line)?.[0];
    const endsHunk = /^(?:diff --|commit [\da-f]{7}|@@ -|\\ )/.test(line);
    this.#isInSecretWordDiff ||= this.#kind === "secret" && this.#linesLeft > 0 && mark === undefined;
    this.#isInSecretWordDiff &&= !endsHunk;
    if (this.#isInSecretWordDiff) return { isSecret: true, start: 0 };
    if (this.#kind && this.#linesLeft > 0 && mark !== undefined) {
      this.#linesLeft -= mark === " " ? 2 : 1;
      return { isSecret: this.#kind === "secret", start: 1 };
    }
    // A backslash starts the remark that a file has no final newline.
    if (!line.startsWith("\\")) this.#linesLeft = 0;
    if (line.startsWith("diff ")) this.#kind = this.#kindNamedIn(line);
    const hunk = HUNK_HEADER.exec(line);
    if (hunk) {
      this.#linesLeft = Number(hunk[1] ?? 1) + Number(hunk[2] ?? 1);
      // git repeats an earlier line of the file behind the header.
      return this.#kind && { isSecret: this.#kind === "secret", start: hunk[0].length + 1 };
    }
    const isChange = mark?.length === 2 || (mark !== undefined && mark !== " " && !FILE_NAMES_OR_RULE.test(line));
    return this.#kind === "secret" && isChange ? { isSecret: true, start: mark.length } : undefined;
  }

  /** Names may hold spaces, so every run of words is tried, with and without git's `a/` and `b/`. */
  #kindNamedIn(header: string): FileKind {
    const words = header.split(" ").slice(1).slice(-MAX_HEADER_WORDS);
    const runs = words.flatMap((_, from) => words.slice(from).map((_, more) => words.slice(from, from + more + 1)));
    const names = runs.map((run) => run.join(" ").replace(/^"|"$/g, ""));
    const kinds = names
      .flatMap((name) => [name, name.replace(/^[ab]\//, ""), name.replace(/^[ab]\//, "/")])
      .map((name) =>
        this.#files.kindOf(name) && this.#files.isSecretName(name) ? "secret" : this.#files.kindOf(name),
      );
    if (kinds.includes("secret")) return "secret";
    // The file of an earlier revision need not exist any more.
    const sides = names.filter((name) => /^[ab]\/(?!.* "?b\/)/.test(name));
    if (sides.some((name) => this.#files.isSecretName(name.slice(2)))) return "secret";
    return kinds.includes("ordinary") ? "ordinary" : undefined;
  }
}
