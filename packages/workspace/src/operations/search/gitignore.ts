import { existsSync } from "node:fs";
import { dirname, join } from "node:path";
import { decode } from "@asw/core/text";
import type { Root } from "@asw/symlink-barrier";
import ignore, { type Ignore } from "ignore";
import type { Surroundings } from "../../policy/surroundings.js";
import { withinTimeLimit } from "../../text/time-limit.js";
import { trackedIgnoredFiles } from "./tracked-files.js";

const MAX_FILE_BYTES = 1024 * 1024;

/** Where the rules are read from. */
export interface RuleSource {
  files: Root;
  /** The folder in which .gitignore files begin to count. */
  top: string;
  surroundings: Surroundings;
}

interface Layer {
  /** The folder of the file that holds the rules, as "" or "a/b/". */
  prefix: string;
  rules: Ignore;
}

interface State {
  /** The folder of the innermost repository, as a prefix. */
  repository: string;
  /** The deepest first, since that one wins. */
  layers: readonly Layer[];
  /** The tracked files that a rule matches, and their folders. Git is asked only once there are rules. */
  tracked?: ReadonlySet<string>;
  isInIgnoredFolder?: boolean;
}

/** The .gitignore rules in force in one folder. Paths are relative to the top folder, and a folder's ends in "/". */
export class IgnoreRules {
  readonly #source: RuleSource;
  readonly #state: State;

  private constructor(source: RuleSource, state: State) {
    this.#source = source;
    this.#state = state;
  }

  /** The rules in `start`, which is searched even if it is ignored itself, since it was asked for by name. */
  static async at(source: RuleSource, start: string): Promise<IgnoreRules> {
    let rules = await new IgnoreRules(source, { repository: "", layers: [] }).withFilesIn("");
    let folder = "";
    for (const name of start.split("/").filter(Boolean)) {
      folder += `${name}/`;
      const outer = rules;
      rules = await withinTimeLimit("A .gitignore rule", () => outer.#admit(folder)).withFilesIn(folder);
    }
    return rules;
  }

  /** The rules are an agent's to write, so call this within the time limit. */
  ignores(path: string): boolean {
    return !this.#state.tracked?.has(path) && this.#matches(path);
  }

  /** The rules that carry on inside a folder. Call this within the time limit too. */
  enter(folder: string): IgnoreRules {
    return this.#matches(folder) ? this.#with({ isInIgnoredFolder: true }) : this.#admit(folder);
  }

  /** These rules and those of a folder's own files. As in git, a nested repository starts afresh. */
  async withFilesIn(prefix: string): Promise<IgnoreRules> {
    let rules: IgnoreRules = this;
    if (existsSync(join(this.#source.top, prefix, ".git"))) {
      const fresh = new IgnoreRules(this.#source, { repository: prefix, layers: [] });
      rules = await fresh.#withFile(prefix, ".git/info/exclude");
    }
    return rules.#withFile(prefix, ".gitignore");
  }

  #matches(path: string): boolean {
    if (this.#state.isInIgnoredFolder) return true;
    for (const { prefix, rules } of this.#state.layers) {
      const { ignored, unignored } = rules.test(path.slice(prefix.length));
      if (ignored || unignored) return ignored;
    }
    return false;
  }

  #admit(folder: string): IgnoreRules {
    return this.#with({ layers: this.#state.layers.map((layer) => admitting(layer, folder)) });
  }

  async #withFile(prefix: string, name: string): Promise<IgnoreRules> {
    const file = join(this.#source.top, prefix, name);
    // Only saves the cost of an error: the content comes through the barrier.
    if (!existsSync(file)) return this;
    const content = await this.#source.files.readFile(file, { maxBytes: MAX_FILE_BYTES }).catch(() => undefined);
    if (!content) return this;
    const rules = withinTimeLimit("A .gitignore rule", () => newRules().add(decode(content).text));
    const { layers, tracked = await this.#listTracked() } = this.#state;
    return this.#with({ layers: [{ prefix, rules }, ...layers], tracked });
  }

  async #listTracked(): Promise<Set<string>> {
    const { repository } = this.#state;
    const tracked = new Set<string>();
    const { files, top, surroundings } = this.#source;
    for (const file of await trackedIgnoredFiles(join(top, repository), files.path, surroundings)) {
      tracked.add(repository + file);
      // The entry itself is a folder if it is a submodule.
      for (let path = file; path !== dirname(path); path = dirname(path)) tracked.add(`${repository}${path}/`);
    }
    return tracked;
  }

  #with(change: Partial<State>): IgnoreRules {
    return new IgnoreRules(this.#source, { ...this.#state, ...change });
  }
}

/** Once a folder is entered although a layer ignores it, that layer must not ignore all that is in it. */
function admitting(layer: Layer, folder: string): Layer {
  const path = folder.slice(layer.prefix.length);
  if (!layer.rules.ignores(path)) return layer;
  const exception = `!/${path.replace(/[\\*?[\]]/g, "\\$&")}`;
  return { prefix: layer.prefix, rules: newRules().add(layer.rules).add(exception) };
}

function newRules(): Ignore {
  return ignore({ ignoreCase: false, allowRelativePaths: true });
}
