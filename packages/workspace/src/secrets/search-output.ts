// `grep -r` and a host's search tool read every file in a folder, so their output may hold lines of secret files.

import { dirname, isAbsolute } from "node:path";
import { stripVTControlCharacters } from "node:util";
import type { Effect } from "@asw/core";
import { isFolder, statOf } from "@asw/core/files";
import { placeholder, type Redactor } from "@asw/secret-shield";
import { DiffSections } from "./diff-sections.js";
import type { SearchedFiles } from "./searched-files.js";

const MASK = placeholder("secret-file");
/** A line is judged by its start, which is as much as is held back of it. */
const MAX_HELD = 64 * 1024;
const MAX_NAME_LENGTH = 1024;
const MAX_SEPARATORS = 24;
/** After a name: a colon for a match, a hyphen for its context, or the NUL of `--null`. */
const SEPARATOR = /[:\0-]/g;
/** Line and column numbers as grep and ripgrep write them, and the "L12: " of Gemini and "Line 12: " of OpenCode. */
const POSITION = /^(?:\s*(?:L|Line )\d+[:-] ?|\s*(?:\d+[:\0-]){1,3})/;
/** What `uniq -c` or a diff puts before a line. */
const LEAD = /^(?:\s*\d+\s|[<>+])/;
/** The line that names the file of the numbered lines below it: "File: x", "x:", "x (2 matches):" or "x". */
const HEADING = /^(?:File: )?(.*?)(?: \(\d+ match[\w()]*\))?:?$/;
/** `git grep` puts a revision before the name. */
const REVISION = /^[^\s:]+:([^\s:]+):/;
const RIPGREP_JSON = /^\{"type":"(?:match|context)","data":\{"path":\{"text":"((?:[^"\\]|\\.)*)"\},/;

/** The folders whose content a command searches. */
export function searchedFolders(effects: readonly Effect[]): string[] {
  return effects.flatMap(({ searches, target }) => {
    if (!searches || !isAbsolute(target) || statOf(target)?.isFile()) return [];
    // In `find . | xargs grep`, a made-up name stands for the files of its folder.
    return isFolder(target) ? target : dirname(target);
  });
}

/** Masks the lines of secret files in one stream: by the file name before or above a line, or else by its text. */
export class SearchOutputFilter implements Redactor {
  readonly #files: SearchedFiles;
  readonly #diff: DiffSections;
  #held = "";
  #heading = "";
  /** Set while the rest of an overlong line is still to come. */
  #rest: "shown" | "dropped" | undefined;

  constructor(files: SearchedFiles) {
    this.#files = files;
    this.#diff = new DiffSections(files);
  }

  write(chunk: string): string {
    let shown = "";
    for (const piece of chunk.split(/(?<=\n)/)) {
      const endsLine = piece.endsWith("\n");
      if (this.#rest === undefined) this.#held += piece;
      else if (this.#rest === "shown") shown += piece;
      else if (endsLine) shown += "\n";

      if (endsLine || this.#held.length > MAX_HELD) {
        const line = this.#held;
        const filtered = this.end();
        shown += filtered;
        this.#rest = endsLine ? undefined : filtered === line ? "shown" : "dropped";
      }
    }
    return shown;
  }

  end(): string {
    const line = this.#held;
    this.#held = "";
    const plain = stripVTControlCharacters(line.slice(0, MAX_HELD)).trimEnd();
    const compared = this.#diff.read(plain);
    if (plain === "" || compared?.isSecret === false) return line;
    const start = compared?.start ?? this.#secretStart(plain);
    if (start === undefined || start >= plain.length) return line;
    return plain.slice(0, start) + MASK + (/\r?\n$/.exec(line.slice(-2))?.[0] ?? "");
  }

  /** Where the text of a secret file starts in a line, if it holds any. */
  #secretStart(line: string): number | undefined {
    const json = RIPGREP_JSON.exec(line);
    if (json) return this.#files.kindOf(json[1] ?? "") === "secret" ? json[0].length : undefined;

    const named = this.#namedFile(line);
    if (named) {
      if (named.end >= line.length) this.#heading = line;
      const text = line.slice(named.end);
      // A small number after a name is a count of matches.
      return named.isSecret && !/^\d{0,3}$/.test(text) ? named.end + positionLength(text) : undefined;
    }
    const start = positionLength(line);
    const above = start > 0 ? this.#files.kindOf(HEADING.exec(this.#heading)?.[1] ?? "") : undefined;
    if (above) return above === "secret" ? start : undefined;
    if (start === 0 && line !== "--") this.#heading = line.slice(0, MAX_NAME_LENGTH);
    return this.#secretTextStart(line, start);
  }

  /** The file whose name starts the line. Names hold hyphens too, so the longest one that exists wins. */
  #namedFile(line: string): { isSecret: boolean; end: number } | undefined {
    let named: { isSecret: boolean; end: number } | undefined;
    for (const at of separatorsIn(`${line.slice(0, MAX_NAME_LENGTH)}:`)) {
      const kind = this.#files.kindOf(line.slice(0, at));
      if (kind) named = { isSecret: kind === "secret", end: at + 1 };
      if (named && line[at] !== "-") return named;
    }
    // The file of an earlier revision need not exist any more.
    const [prefix = "", name] = REVISION.exec(line.slice(0, MAX_NAME_LENGTH)) ?? [];
    return name !== undefined && this.#files.isSecretName(name) ? { isSecret: true, end: prefix.length } : named;
  }

  /** With `grep -h`, or after `cut` or `sed`, only the text tells where a line came from. */
  #secretTextStart(line: string, afterPosition: number): number | undefined {
    if (this.#files.holdsText(line)) return 0;
    if (afterPosition > 0 && this.#files.holdsText(line.slice(afterPosition))) return afterPosition;
    const starts = [...separatorsIn(line).map((at) => at + 1), LEAD.exec(line)?.[0].length ?? 0];
    return starts.find((start) => this.#files.holdsLine(line.slice(start)));
  }
}

function separatorsIn(line: string): number[] {
  return Array.from(line.slice(0, MAX_NAME_LENGTH + 1).matchAll(SEPARATOR), ({ index }) => index).slice(
    0,
    MAX_SEPARATORS,
  );
}

function positionLength(text: string): number {
  return POSITION.exec(text)?.[0].length ?? 0;
}
