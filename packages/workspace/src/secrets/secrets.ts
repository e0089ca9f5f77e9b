import { basename } from "node:path";
import type { Effect } from "@asw/command-policy";
import { type Decision, PolicyError } from "@asw/core";
import { absolute, readRegularFile } from "@asw/core/files";
import type { PathGuard } from "@asw/path-guard";
import { applyFindings, isEnvFile, SecretShield } from "@asw/secret-shield";
import type { FullPolicy } from "../policy/policy.js";
import type { Environment, Surroundings } from "../policy/surroundings.js";
import type { OwnState } from "../project/own-state.js";
import { maskText, type Span } from "../text/masked-text.js";
import { PassedFiles } from "./passed-files.js";
import { SearchOutputFilter, searchedFolders } from "./search-output.js";
import { type Search, SearchedFiles } from "./searched-files.js";
import { WatchedFiles, type Watcher } from "./watched-files.js";

const MAX_FOLDERS = 5_000;
/** An extra root may be as large as /usr, so it gets this part of the limit. */
const EXTRA_ROOT_SHARE = 0.1;
const MAX_FILE_BYTES = 1024 * 1024;

type Roots = Pick<PathGuard, "root" | "readRoots">;
type OutputRedactor = ReturnType<SecretShield["createRedactor"]>;

export interface SecretsOptions {
  surroundings: Surroundings;
  state: OwnState;
  /** How many folders of a root are searched for .env files. */
  maxFolders?: number;
}

/** The shield, and what teaches it the values in .env files, `secrets.passFiles` and the environment. */
export class Secrets {
  readonly shield: SecretShield;
  readonly #root: string;
  readonly #env: Environment;
  readonly #state: OwnState;
  readonly #passed: PassedFiles;
  readonly #trees: WatchedFiles[];
  #environment: Record<string, string> | undefined;
  #snapshot = "";
  #hasLearnt = false;

  constructor({ root, readRoots }: Roots, policy: FullPolicy["secrets"], options: SecretsOptions) {
    const { surroundings, state, maxFolders = MAX_FOLDERS } = options;
    this.shield = new SecretShield({ ...policy, root, home: surroundings.home });
    this.#root = root;
    this.#env = surroundings.env;
    this.#state = state;
    this.#passed = new PassedFiles(root, policy.passFiles ?? [], surroundings.home);
    const passesAny = this.#passed.folders.length > 0;
    const watcher: Watcher = {
      // An .npmrc may be read while it is harmless, and a command may put a token into it meanwhile.
      wants: (folder, name) =>
        isEnvFile(name) || name === ".npmrc" || (passesAny && this.isPassed(absolute(folder, name))),
      onChange: (file) => this.#learn(file),
    };
    this.#trees = [...new Set([...readRoots, ...this.#passed.folders])].map(
      (each) => new WatchedFiles(each, maxFolders * (each === root ? 1 : EXTRA_ROOT_SHARE), watcher),
    );
  }

  /** Whether `secrets.passFiles` names an absolute path. */
  isPassed(path: string): boolean {
    return this.#passed.has(path);
  }

  /** What commands inherit, as of the last `readEnvironment`. */
  get environment(): Record<string, string> {
    return this.#environment ?? this.readEnvironment();
  }

  readEnvironment(): Record<string, string> {
    const snapshot = JSON.stringify(this.#env);
    if (!this.#environment || snapshot !== this.#snapshot) this.#environment = this.shield.filterEnv(this.#env);
    this.#snapshot = snapshot;
    return this.#environment;
  }

  /** Learns the values of every .env file and passed file. It costs a stat for each folder. */
  learnAllFiles(): void {
    for (const tree of this.#startLearning()) tree.checkAll();
  }

  /** Cheap enough for every call: checks the top of each root, and a large tree in full only now and then. */
  learnChangedFiles(): void {
    for (const tree of this.#startLearning()) tree.checkWhatIsDue();
  }

  /** Checks only the top folder of each root and the first files that are known already. */
  learnTopFiles(): void {
    for (const tree of this.#startLearning()) tree.checkTop();
  }

  /** Checks the folders above `path`, which may lie too deep to have been searched. */
  learnFilesNear(path: string): void {
    for (const tree of this.#trees) tree.checkNear(path);
  }

  find(text: string): Span[] {
    if (!this.#hasLearnt) this.learnTopFiles();
    return this.shield.findSecrets(text);
  }

  redact(text: string): string {
    return applyFindings(text, this.find(text));
  }

  /** Redacts a file's text, and keeps its line numbers. */
  redactKeepingLines(text: string): string {
    return maskText(text, this.find(text)).view;
  }

  /** Redacts one output stream of a command. If the command searches folders, lines of secret files are masked too. */
  createRedactor(effects: readonly Effect[], cwd: string): OutputRedactor {
    const redactor = this.shield.createRedactor();
    const folders = searchedFolders(effects);
    const files = folders.length > 0 ? this.#searchedFiles({ cwd, folders }) : undefined;
    const lines = files && new SearchOutputFilter(files);
    return {
      write: (text) => {
        // The command may have written a .env file just now.
        this.learnChangedFiles();
        return redactor.write(lines?.write(text) ?? text);
      },
      flush: () => redactor.flush(),
      end: () => redactor.write(lines?.end() ?? "") + redactor.end(),
    };
  }

  /** A function that masks the lines of secret files in the finished output of a search. */
  searchMasker(search: Search): (text: string) => string {
    const files = this.#searchedFiles(search);
    return (text) => {
      const lines = new SearchOutputFilter(files);
      return lines.write(text) + lines.end();
    };
  }

  /** Redacts texts as if they stood in one, so that `--password` counts for the word after it. */
  redactAll(texts: readonly string[], separator = "\n"): string[] {
    const found = this.find(texts.join(separator));
    if (found.length === 0) return [...texts];
    let offset = 0;
    let first = 0;
    return texts.map((text) => {
      const own: Span[] = [];
      for (let index = first, span = found[index]; span && span.start < offset + text.length; span = found[++index]) {
        if (span.end <= offset) first = index + 1;
        else
          own.push({ ...span, start: Math.max(0, span.start - offset), end: Math.min(text.length, span.end - offset) });
      }
      offset += text.length + separator.length;
      return applyFindings(text, own);
    });
  }

  redactDecision<T extends Decision>(decision: T): T {
    const { reason, hint } = decision;
    return { ...decision, reason: this.redact(reason), ...(hint !== undefined && { hint: this.redact(hint) }) };
  }

  /** The same error, with its class and code, but with no secret in its message, stack or paths. */
  redactError(error: unknown): unknown {
    if (!(error instanceof Error) || this.find(error.message).length === 0) return error;
    if (error instanceof PolicyError) return new PolicyError(this.redactDecision(error.decision));
    for (const key of ["message", "stack", "path", "dest"]) {
      const value: unknown = Reflect.get(error, key);
      if (typeof value === "string") Reflect.defineProperty(error, key, { value: this.redact(value) });
    }
    return error;
  }

  #searchedFiles(search: Search): SearchedFiles {
    return new SearchedFiles(this.shield, this.#state, this.#root, search);
  }

  #startLearning(): readonly WatchedFiles[] {
    this.#hasLearnt = true;
    if (!this.#environment) this.readEnvironment();
    return this.#trees;
  }

  #learn(file: string): void {
    // A file that `secrets.allow` opens holds no secrets, says the user, and nor does one of harmless settings.
    if (this.shield.checkName(file, "read").verdict === "allow" && !this.isPassed(file)) return;
    const content = readRegularFile(file, MAX_FILE_BYTES);
    if (!content) return;
    if (isEnvFile(basename(file))) this.shield.learnEnvFile(content);
    else this.shield.learnSecretFile(content);
  }
}
