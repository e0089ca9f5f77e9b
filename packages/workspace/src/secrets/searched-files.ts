import { dirname, join, resolve } from "node:path";
import { isWithin } from "@asw/core";
import { readRegularFile, realPath, statOf } from "@asw/core/files";
import { decode } from "@asw/core/text";
import type { SecretShield } from "@asw/secret-shield";
import type { OwnState } from "../project/own-state.js";
import { filesUnder } from "./files-under.js";

const MAX_ENTRIES = 200_000;
const MAX_FILE_BYTES = 8 * 1024 * 1024;
const MAX_TOTAL_BYTES = 32 * 1024 * 1024;
/** Looking for a part of a line reads all this text each time, so only the smallest files go into it. */
const MAX_TEXT_LENGTH = 128 * 1024;
/** A shorter part of a line is in a secret file by chance. */
const SHORTEST_PART = 8;
const MAX_REMEMBERED_NAMES = 10_000;

export interface Search {
  /** Where the command or the host stands. */
  cwd: string;
  /** Absolute. */
  folders: readonly string[];
}

export type FileKind = "secret" | "ordinary" | undefined;

interface SecretContent {
  lines: Set<string>;
  text: string;
}

/** What one search may have read: which names in its output are secret files, and what those hold. */
export class SearchedFiles {
  readonly #shield: SecretShield;
  readonly #state: OwnState;
  readonly #search: Search;
  /** The folders that a printed name may be relative to, since a command can `cd` before it searches. */
  readonly #bases: readonly string[];
  readonly #kinds = new Map<string, FileKind>();
  #content: SecretContent | undefined;

  constructor(shield: SecretShield, state: OwnState, root: string, search: Search) {
    this.#shield = shield;
    this.#state = state;
    this.#search = search;
    const bases = new Set([search.cwd, ...search.folders]);
    // A Set also yields what is added meanwhile, so this climbs to the root.
    for (const base of bases) if (base !== root && isWithin(root, base)) bases.add(dirname(base));
    this.#bases = [...bases];
  }

  /** Undefined if no file has this name. */
  kindOf(name: string): FileKind {
    if (this.#kinds.has(name)) return this.#kinds.get(name);
    const files = this.#bases.map((base) => resolve(base, name)).filter((path) => statOf(path)?.isFile());
    const isSecret = files.some((path) => this.#shield.isSecretFile(path) || this.#state.isSecret(realPath(path)));
    const kind = isSecret ? "secret" : files[0] ? "ordinary" : undefined;
    if (this.#kinds.size === MAX_REMEMBERED_NAMES) this.#kinds.clear();
    this.#kinds.set(name, kind);
    return kind;
  }

  /** Whether any version of the file may be secret, even if the present one is harmless. */
  isSecretName(name: string): boolean {
    return this.#shield.checkName(resolve(this.#search.cwd, name)).verdict !== "allow";
  }

  /** Whether the text is a whole line of a secret file. */
  holdsLine(text: string): boolean {
    return this.#secretContent().lines.has(text.trim());
  }

  /** Whether it is such a line or, as `grep -o` prints it, a part of one. */
  holdsText(text: string): boolean {
    const part = text.trim();
    return this.holdsLine(part) || (part.length >= SHORTEST_PART && this.#secretContent().text.includes(part));
  }

  /** Read only once a line without a file name turns up, since it takes a walk of the folders. */
  #secretContent(): SecretContent {
    if (this.#content) return this.#content;
    const texts = smallestOf([...new Set(this.#search.folders)].flatMap((folder) => this.#secretFilesIn(folder))).map(
      (path) => decode(readRegularFile(path, MAX_FILE_BYTES) ?? Buffer.alloc(0)).text,
    );
    // A line of brackets alone tells nothing, and stands in every other file too.
    const lines = texts.flatMap((text) => text.split("\n")).filter((line) => /[\p{L}\d]/u.test(line));
    this.#content = {
      lines: new Set(lines.map((line) => line.trim())),
      text: texts.join("\n").slice(0, MAX_TEXT_LENGTH),
    };
    return this.#content;
  }

  #secretFilesIn(folder: string): string[] {
    const real = realPath(folder);
    return filesUnder(folder, MAX_ENTRIES)
      .filter(
        (file) =>
          this.#shield.checkName(join(folder, file), "read").verdict !== "allow" ||
          this.#state.isSecret(join(real, file)),
      )
      .map((file) => join(folder, file));
  }
}

/** As many files as fit the limit, smallest first. The undo store alone may hold gigabytes. */
function smallestOf(paths: readonly string[]): string[] {
  const files = paths.map((path) => ({ path, size: statOf(path)?.size ?? 0 }));
  let total = 0;
  return files
    .sort((first, second) => first.size - second.size)
    .flatMap(({ path, size }) => {
      total += size;
      return total <= MAX_TOTAL_BYTES ? path : [];
    });
}
