import { basename, dirname, join, resolve } from "node:path";
import { type Access, type Decision, isWithin, show } from "@asw/core";
import { entryAt, realEntry, realPath } from "@asw/core/files";
import type { Surroundings } from "../policy/surroundings.js";

const STORES = ["undo", "quarantine", "tickets", "questions"];

/** Our logs, keys, saved files and policy layers. No policy opens them, even where they lie inside a root. */
export class OwnState {
  readonly #folders: string[];
  readonly #state: string[];
  /** Copies of the project's files, secret ones among them. */
  readonly #stores: string[];
  readonly #logs: string[];
  readonly #keys: string[];

  constructor({ stateDir, userStateDir, keyFile, policyPlaces }: Surroundings, logFile: string | undefined) {
    const state = [...new Set([stateDir, userStateDir])].flatMap(spellings);
    this.#state = state;
    const { managed, user } = policyPlaces;
    this.#folders = [...state, ...[managed, user].flatMap((file) => [...spellings(dirname(file)), ...spellings(file)])];
    this.#stores = state.flatMap((folder) => STORES.map((name) => join(folder, name)));
    this.#logs = logFile === undefined ? [] : spellings(logFile);
    this.#keys = [...new Set([keyFile, join(userStateDir, basename(keyFile))])].flatMap(spellings);
  }

  objection(given: string, real: string, access: Access): Decision | undefined {
    const path = real.toLowerCase();
    const isKey = this.#isKey(path);
    if (isKey && access === "read") {
      return { verdict: "deny", rule: "secret.file", reason: `${show(given)} is the key that signs the audit log.` };
    }
    if (access === "read" && (this.#isSaved(path) || this.#holdsStore(path, real))) {
      return { verdict: "deny", rule: "secret.file", reason: `${show(given)} holds saved files, which may be secret.` };
    }
    if (!isKey && (access === "read" || !this.#isTouched(path, access))) return undefined;
    return {
      verdict: "deny",
      rule: "path.protected",
      reason: `${show(given)} may not be changed: the audit log, the policy and the guard's own state are protected.`,
      hint: "Ask the user to make this change.",
    };
  }

  /** Whether a real path is the signing key or a saved file, whose lines a search of a folder above must not show. */
  isSecret(real: string): boolean {
    const path = real.toLowerCase();
    return this.#isKey(path) || this.#isSaved(path);
  }

  #isKey(path: string): boolean {
    return this.#keys.some((key) => path === key || (path.startsWith(`${key}.`) && path.endsWith(".tmp")));
  }

  #isSaved(path: string): boolean {
    return this.#stores.some((store) => isWithin(store, path));
  }

  /** A search of the state folder as a whole would be a search of the stores in it. */
  #holdsStore(path: string, real: string): boolean {
    return this.#state.includes(path) && STORES.some((name) => entryAt(join(real, name)) !== undefined);
  }

  #isTouched(path: string, access: Access): boolean {
    if (this.#folders.some((folder) => isWithin(folder, path))) return true;
    // A log's lock, checkpoint and torn lines are named after it.
    if (this.#logs.some((log) => path === log || path.startsWith(`${log}.`))) return true;
    return access === "delete" && [...this.#folders, ...this.#logs].some((place) => isWithin(path, place));
  }
}

/** Both ends of a link, in lower case since some file systems ignore case. */
function spellings(path: string): string[] {
  const named = resolve(path);
  return [...new Set([named, realEntry(named), realPath(named)].map((each) => each.toLowerCase()))];
}
