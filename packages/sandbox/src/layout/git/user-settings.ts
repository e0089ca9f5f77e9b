import { isAbsolute, join } from "node:path";
import { readRegularFile } from "@asw/core/files";
import { runProcess } from "@asw/core/processes";
import { linkTargetsIn } from "../paths.js";
import type { SandboxRules } from "../types.js";
import { ignoreLines } from "./skip-masked.js";

/** What a commit needs from the user's global configuration. The rest stays outside, as it can hold tokens. */
const CARRIED_KEYS =
  "^(user\\.(name|email)|core\\.(autocrlf|eol|excludesfile|attributesfile|hookspath)|init\\.defaultbranch|pull\\.(ff|rebase)|safe\\.directory|(filter|hook)\\..*)$";
const MAX_BYTES = 1024 ** 2;

export const GIT_CONFIG = "/run/asw/gitconfig";
const GIT_IGNORE = "/run/asw/gitignore";
const GIT_ATTRIBUTES = "/run/asw/gitattributes";

export interface GitSettings {
  config: string;
  ignore: string;
  attributes: string;
  /** The user's own hooks and filters, which git would skip or fail on if it could not see them. */
  programs: string[];
}

/** The user's name, ignore list, hooks and the like. */
export async function userGitSettings(git: string | undefined, rules: SandboxRules): Promise<GitSettings> {
  const { home } = rules;
  const { XDG_CONFIG_HOME = join(home, ".config"), GIT_CONFIG_GLOBAL } = rules.env;
  const env = { HOME: home, XDG_CONFIG_HOME, ...(GIT_CONFIG_GLOBAL && { GIT_CONFIG_GLOBAL }) };
  // No --global, which reads only one of the two global files.
  const argv = [git ?? "", "config", "--show-scope", "--null", "--get-regexp", CARRIED_KEYS];
  const launch = { argv, cwd: rules.writeRoots[0], env, channels: [] };
  const listing = git ? (await runProcess(launch, { timeoutMs: 10_000, maxOutputBytes: MAX_BYTES })).stdout : "";
  const expand = (path: string): string => path.replace(/^(?:~|\$HOME)(?=\/)/, () => home);

  let config = "";
  const programs: string[] = [];
  const files: Record<string, string> = {
    excludesfile: join(XDG_CONFIG_HOME, "git/ignore"),
    attributesfile: join(XDG_CONFIG_HOME, "git/attributes"),
  };
  const entries = listing.matchAll(/(?<=^|\0)global\0(\w+)(?:\.([^\n\0]*))?\.(\w+)(?:\n([^\0]*))?/g);
  for (const [, section, name, key = "", value = "true"] of entries) {
    if (section === "core" && key in files) files[key] = expand(value);
    else config += `[${section}${name ? ` ${JSON.stringify(name)}` : ""}]\n${key} = ${JSON.stringify(value)}\n`;
    if (key === "hookspath") programs.push(...withLinkedHooks(expand(value)));
    if (name) programs.push(...value.split(/[\s"']+/).map(expand));
  }
  const textOf = (file = ""): string => readRegularFile(file, MAX_BYTES)?.toString() ?? "";
  return {
    config,
    ignore: textOf(files.excludesfile),
    attributes: textOf(files.attributesfile),
    programs: programs.filter((path) => isAbsolute(path) && !rules.isSecret(path)),
  };
}

/** Git's global settings inside, by path. A git gc in the background would be killed halfway when its command ends. */
export function gitFiles(
  { config, ignore, attributes }: GitSettings,
  alsoIgnored: readonly string[],
): Record<string, string> {
  const files = `excludesFile = ${GIT_IGNORE}\nattributesFile = ${GIT_ATTRIBUTES}`;
  return {
    [GIT_CONFIG]: `${config}[core]\n${files}\n[gc]\nautoDetach = false\n`,
    [GIT_IGNORE]: ignore + ignoreLines(alsoIgnored),
    [GIT_ATTRIBUTES]: attributes,
  };
}

function withLinkedHooks(folder: string): string[] {
  return isAbsolute(folder) ? [folder, ...linkTargetsIn(folder)] : [];
}
