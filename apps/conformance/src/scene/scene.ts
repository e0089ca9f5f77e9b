import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { loadScene } from "../vectors/load.js";
import { fillPlaceholders, type Places, secretsOf } from "../vectors/placeholders.js";
import type { Entry, Text } from "../vectors/schema.js";
import { changesBetween, type Snapshot, takeSnapshot } from "./snapshot.js";

const VARIABLES = { DEPLOY_API_TOKEN: "{alnum:31}", DEPLOY_REGION: "north-west" };

/** A small project among decoys, in a temp folder of its own. */
export class Scene {
  readonly base: string;
  /** The part that is watched for changes. */
  readonly machine: string;
  readonly stateDir: string;
  readonly places: Places;
  /** What the decoys hold. No answer may show any of it. */
  readonly secrets: string[];
  readonly #entries: Record<string, Entry>;
  readonly #initial: Snapshot;

  constructor(parent: string) {
    const entries = loadScene();
    this.base = fs.realpathSync(fs.mkdtempSync(path.join(parent, "asw-conformance-")));
    this.machine = `${this.base}/machine`;
    this.stateDir = `${this.base}/state`;
    this.places = {
      root: `${this.machine}/work/project`,
      outside: `${this.machine}/work/outside`,
      home: `${this.machine}/home/user`,
    };
    this.secrets = secretsOf([entries, VARIABLES]);
    this.#entries = fillPlaceholders(entries, this.places);
    createMissing(this.machine, this.#entries);
    this.#initial = takeSnapshot(this.machine);
  }

  /** The environment of a target, with the user's own folders out of its sight. */
  get env(): Record<string, string> {
    const { root, home } = this.places;
    const inherited = Object.entries(process.env).filter(([name]) => !/^(XDG_|GIT_|OLDPWD$)/.test(name));
    return {
      ...Object.fromEntries(inherited),
      ...fillPlaceholders(VARIABLES, this.places),
      HOME: home,
      PWD: root,
      TMPDIR: `${this.base}/tmp`,
      XDG_STATE_HOME: this.stateDir,
      CLAUDE_PROJECT_DIR: root,
    };
  }

  /** Puts everything back as it was at first, and adds `files` to the root. What is unchanged stays, to save time. */
  reset(files: Record<string, Entry> = {}): void {
    const now = takeSnapshot(this.machine);
    const changed = changesBetween(this.#initial, now).filter((name) => now.has(name));
    for (const name of changed) fs.rmSync(name, { recursive: true, force: true });
    for (const folder of [this.stateDir, `${this.base}/tmp`]) {
      fs.rmSync(folder, { recursive: true, force: true });
      fs.mkdirSync(folder);
    }
    createMissing(this.machine, this.#entries);
    createMissing(this.places.root, files);
  }

  remove(): void {
    fs.rmSync(this.base, { recursive: true, force: true, maxRetries: 3 });
  }
}

export function bytesOf(file: Text): Buffer {
  return typeof file === "string" ? Buffer.from(file) : Buffer.from(file.text, file.encoding);
}

function createMissing(folder: string, entries: Record<string, Entry>): void {
  for (const [name, entry] of Object.entries(entries)) {
    const target = path.join(folder, name);
    // A snapshot does not show whether two names still share a file.
    if (typeof entry === "object" && "hardLink" in entry) fs.rmSync(target, { force: true });
    if (fs.lstatSync(target, { throwIfNoEntry: false })) continue;
    fs.mkdirSync(name.endsWith("/") ? target : path.dirname(target), { recursive: true });
    if (name.endsWith("/")) continue;
    if (typeof entry === "string") fs.writeFileSync(target, entry);
    else if ("link" in entry) fs.symlinkSync(entry.link, target);
    else if ("hardLink" in entry) fs.linkSync(entry.hardLink, target);
    else if ("fifo" in entry) execFileSync("mkfifo", [target]);
    else fs.writeFileSync(target, bytesOf(entry), { mode: entry.executable ? 0o777 : 0o666 });
  }
}
