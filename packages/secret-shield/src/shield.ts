import { resolve } from "node:path";
import { type Access, type Decision, PolicyError, show } from "@asw/core";
import { absolute, realPath } from "@asw/core/files";
import micromatch from "micromatch";
import { applyFindings, type SecretSpan } from "./content/findings.js";
import { type Finding, locate } from "./content/locate.js";
import { scan } from "./content/scan.js";
import { SecretFiles } from "./files/match.js";
import { compilePatterns, expectString, stringList } from "./input.js";
import { KnownValues } from "./known/known-values.js";
import { anyFileSecrets, envFileSecrets } from "./learning/files.js";
import { isSecretVariable, secretsOfVariable } from "./learning/variables.js";
import { type LiveRedactor, StreamRedactor } from "./stream.js";

export interface SecretShieldOptions {
  /** The base of relative paths, and of globs that hold a slash. Default: the working folder. */
  root?: string;
  /** What "~/" stands for in a glob. Default: the user's home folder. */
  home?: string;
  /** Globs of further secret files. They win over `allow`. */
  deny?: readonly string[];
  /** Globs of files that are not secret, whatever their name. */
  allow?: readonly string[];
  /** Regular expressions for secret formats of your own. */
  patterns?: readonly (string | RegExp)[];
  /** Exact values to mask, plain or encoded. */
  values?: readonly string[];
  /** Variables that `filterEnv` keeps although they hold secrets: names, or globs such as "AWS_*". */
  passEnv?: readonly string[];
}

/** Knows secret files by their names, and secrets in text by their format, their label or their value. */
export class SecretShield {
  readonly #root: string;
  readonly #files: SecretFiles;
  readonly #patterns: RegExp[];
  readonly #passEnv: readonly string[];
  readonly #known = new KnownValues();

  constructor({ root = ".", home, deny, allow, patterns, values, passEnv }: SecretShieldOptions = {}) {
    this.#root = root;
    this.#files = new SecretFiles({ root: resolve(root), home }, stringList("deny", deny), stringList("allow", allow));
    this.#patterns = compilePatterns(patterns);
    this.#passEnv = stringList("passEnv", passEnv);
    for (const value of stringList("values", values)) this.learn(value);
  }

  /**
   * Judges a path both as given and with its links resolved. It can be handed to another guard as a `CheckPath`.
   * A settings file such as .npmrc that holds no secret at present is allowed only if `access` is "read".
   */
  check(path: string, access?: Access): Decision {
    const given = this.checkName(path, access);
    if (given.verdict === "deny") return given;
    try {
      return this.#decide(path, realPath(absolute(resolve(this.#root), path)), access, "leads to");
    } catch {
      return { verdict: "deny", rule: "path.invalid", reason: `The links in ${show(path)} cannot be resolved.` };
    }
  }

  /** The fast form of `check`, for a path whose links are already resolved. */
  checkName(path: string, access?: Access): Decision {
    return this.#decide(path, resolve(this.#root, expectString("path", path)), access, "is");
  }

  /** Whether the file may not be read. */
  isSecretFile(path: string): boolean {
    return this.check(path, "read").verdict === "deny";
  }

  assertNotSecretFile(path: string): void {
    const decision = this.check(path, "read");
    if (decision.verdict === "deny") throw new PolicyError(decision);
  }

  findSecrets(text: string): Finding[] {
    return locate(text, this.#scan(text));
  }

  redact(text: string): string {
    return applyFindings(text, this.#scan(text));
  }

  /** A redactor for one stream of text. */
  createRedactor(): LiveRedactor {
    return new StreamRedactor((text) => this.#scan(text), this.#known);
  }

  /** The environment without its secrets, but for `passEnv`. Withheld or passed, their values are masked from now on. */
  filterEnv(env: Readonly<Record<string, string | undefined>>): Record<string, string> {
    const kept: [string, string][] = [];
    for (const [name, value] of Object.entries(env)) {
      if (value === undefined) continue;
      const secret = isSecretVariable(name, value, this.#patterns);
      if (secret) this.learn(...secretsOfVariable(name, value));
      if (!secret || micromatch.isMatch(name, this.#passEnv)) kept.push([name, value]);
    }
    return Object.fromEntries(kept);
  }

  /** Masks these values from now on, plain or encoded. */
  learn(...values: string[]): void {
    for (const value of values) this.#known.add(expectString("value", value));
  }

  /** Learns the values in a .env file that are secrets, and not settings such as `true` or `localhost`. */
  learnEnvFile(content: string | Uint8Array): void {
    for (const value of envFileSecrets(content)) this.learn(value);
  }

  /** Learns the secret values in a credentials file of any text format, such as JSON, YAML, .npmrc or a PEM key. */
  learnSecretFile(content: string | Uint8Array): void {
    for (const value of anyFileSecrets(content)) this.learn(value);
  }

  #scan(text: string): SecretSpan[] {
    return scan(expectString("text", text), this.#known, this.#patterns);
  }

  #decide(given: string, path: string, access: Access | undefined, verb: string): Decision {
    const kind = this.#files.kindOf(path);
    if (kind === undefined || (kind.isReadable && access === "read")) {
      return { verdict: "allow", rule: "secret.none", reason: "It is not a secret file." };
    }
    const what = kind.isReadable
      ? `a file for ${kind.description}. It holds no secret now, so it may be read, but not changed`
      : `a secret file (${kind.description}), which may not be read or changed`;
    return { verdict: "deny", rule: "secret.file", reason: `${show(given)} ${verb} ${what}.`, hint: kind.hint };
  }
}
