import { homedir } from "node:os";
import { sep } from "node:path";
import { isFolder, realPath } from "@asw/core/files";
import micromatch from "micromatch";
import { holdsOnlyHarmlessSettings, SETTINGS_FILE } from "./harmless-settings.js";
import { KEY_FILE, keyFileContent } from "./key-files.js";
import { NameIndex } from "./name-index.js";
import { ENV_FILES, type FileFamily, NOT_SECRET_FILES, SECRET_FILES, type SecretFamily } from "./table.js";

/** What editors and people add to a copy, and what Windows ignores at the end of a name. */
const COPY_ENDING = /(?:[.\-_](?:bak|backup|old|orig|save|copy|tmp|sw[op]|\d{1,14})| copy| \(\d\)|::\$data|[~#. -])$/;
/** Vim and Emacs also put a character before the name of their copy. */
const EDITOR_MARK = /\/[.#](?=(?:\.|id_)[^/]*$)/;
const MOST_ENDINGS = 4;

const SECRET_NAMES = new NameIndex(SECRET_FILES);
const EXEMPT_NAMES = new NameIndex(NOT_SECRET_FILES);
const ENV_NAMES = new NameIndex([ENV_FILES]);

export interface SecretKind extends Pick<SecretFamily, "description" | "hint"> {
  /** It holds no secret at present. An earlier version may have, and programs trust what is written into it. */
  isReadable?: boolean;
}

interface GlobBases {
  root: string;
  home: string | undefined;
}

const LISTED: SecretKind = {
  description: "listed in secrets.deny",
  hint: "Ask the user for the fact that you need, or to make the change.",
};

/** The built-in names, with a user's globs laid over them. */
export class SecretFiles {
  readonly #deny: RegExp | undefined;
  readonly #allow: RegExp | undefined;

  constructor(bases: GlobBases, deny: readonly string[], allow: readonly string[]) {
    this.#deny = compileGlobs("deny", deny, bases);
    this.#allow = compileGlobs("allow", allow, bases);
  }

  /** What kind of secret an absolute, normalised path names, if any. The disk is asked only once a name matches. */
  kindOf(path: string): SecretKind | undefined {
    const name = canonical(path);
    if (this.#deny?.test(name)) return LISTED;
    const secretName = KEY_FILE.test(name) ? secretKeyName(path, name) : matchingName(name, SECRET_NAMES);
    if (secretName === undefined || this.#allow?.test(name)) return undefined;
    // A virtualenv called .env is a folder, so it is none of the files of that name.
    const families = SECRET_NAMES.familiesOf(secretName, isFolder(path));
    const family = SECRET_FILES.find((each) => families.includes(each));
    // A second family is that of a secret folder around the file.
    if (!family || families.length > 1 || !holdsOnlyHarmlessSettings(path, name)) return family;
    return { description: family.description, hint: "Ask the user to make the change.", isReadable: true };
  }
}

/** Whether the name is that of a .env file, and not of a template for one. */
export function isEnvFile(path: string): boolean {
  const name = canonical(path);
  // This is asked of every file in a project.
  return ENV_NAMES.mayHave(name) && matchingName(`/${name}`, ENV_NAMES) !== undefined;
}

/** Whether a file of this name can become a secret, or stop being one, when its content changes. */
export function isJudgedByContent(path: string): boolean {
  const name = `/${canonical(path)}`;
  return KEY_FILE.test(name) || SETTINGS_FILE.test(name);
}

/** Keys share their endings with certificates and slides, so the content decides where it is clear, and else the name. */
function secretKeyName(path: string, name: string): string | undefined {
  const content = keyFileContent(path);
  if (content === "private") return name;
  // A certificate is still secret where any name would be, as in ~/.ssh.
  return matchingName(content === "public" ? name.replace(KEY_FILE, ".crt") : name, SECRET_NAMES);
}

/** The name itself or the original that it is a copy of, whichever matches. */
function matchingName(path: string, names: NameIndex<FileFamily>): string | undefined {
  const originals = [path];
  for (let name = path; originals.length <= MOST_ENDINGS && COPY_ENDING.test(name); originals.push(name)) {
    name = name.replace(COPY_ENDING, "").replace(EDITOR_MARK, "/");
  }
  const found = originals.find((name) => names.has(name));
  return found === undefined || originals.some((name) => EXEMPT_NAMES.has(name)) ? undefined : found;
}

function canonical(path: string): string {
  return (sep === "/" ? path : path.replaceAll(sep, "/")).normalize().toLowerCase();
}

/** As in .gitignore: a glob without a slash matches at any depth, and a folder covers all below it. */
function compileGlobs(option: string, globs: readonly string[], { root, home }: GlobBases): RegExp | undefined {
  if (globs.length === 0) return undefined;
  const roots = [...new Set([root, realPath(root)])].map((base) => `^${escapePath(base)}/`);
  const sources = globs.flatMap((given, index) => {
    const glob = given.replace(/(?<=.)\/(?:\*\*)?$/, "");
    if (glob === "" || glob.startsWith("!")) {
      throw new TypeError(`${option}[${index}]: expected a glob that is not empty or negated, got "${given}"`);
    }
    const relative = glob.replace(/^(?:[.~]?|\*\*)\//, "").normalize();
    const { source } = micromatch.makeRe(relative, { dot: true, contains: true });
    const anywhere = glob.startsWith("**/") || !given.slice(0, -1).includes("/");
    let bases = roots;
    if (anywhere) bases = ["/"];
    else if (glob.startsWith("~/")) bases = [`^${escapePath(home ?? homedir())}/`];
    else if (glob.startsWith("/") || /^[a-z]:\//i.test(glob)) bases = [...roots, "^/?"];
    return bases.map((base) => `${base}${source}(?:/|$)`);
  });
  return new RegExp(sources.join("|"), "is");
}

function escapePath(path: string): string {
  return canonical(path)
    .replace(/\/$/, "")
    .replace(/[\\^$.*+?()[\]{}|]/g, "\\$&");
}
