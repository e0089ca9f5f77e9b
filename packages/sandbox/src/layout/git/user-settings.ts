import { existsSync, readFileSync } from "node:fs";
import { homedir } from "node:os";
import { join } from "node:path";
import { runProcess } from "@asw/core/processes";

/** What a commit needs from the user's global configuration. The rest stays outside, as it can hold tokens. */
const CARRIED_KEYS =
  "^(user\\.(name|email)|core\\.(autocrlf|eol|excludesfile)|init\\.defaultbranch|pull\\.(ff|rebase)|safe\\.directory|filter\\.lfs\\..*)$";

export const GIT_CONFIG = "/run/asw/gitconfig";
const GIT_IGNORE = "/run/asw/gitignore";

export interface GitSettings {
  config: string;
  ignore: string;
}

/** The user's name, ignore list and the like, as the text of two files. */
export async function userGitSettings(git: string | undefined, cwd: string): Promise<GitSettings> {
  const { HOME = homedir(), XDG_CONFIG_HOME = join(HOME, ".config"), GIT_CONFIG_GLOBAL } = process.env;
  const env = { HOME, XDG_CONFIG_HOME, ...(GIT_CONFIG_GLOBAL && { GIT_CONFIG_GLOBAL }) };
  // No --global, which reads only one of the two global files.
  const argv = [git ?? "", "config", "--show-scope", "--null", "--get-regexp", CARRIED_KEYS];
  const limits = { timeoutMs: 10_000, maxOutputBytes: 1_000_000 };
  const listing = git ? (await runProcess({ argv, cwd, env, channels: [] }, limits)).stdout : "";

  let config = "";
  let ignoreFile = join(XDG_CONFIG_HOME, "git/ignore");
  for (const [, section, key, value = ""] of listing.matchAll(/(?<=^|\0)global\0([\w.]+)\.(\w+)\n([^\0]*)/g)) {
    if (key === "excludesfile") ignoreFile = value.replace(/^~(?=\/)/, () => HOME);
    else config += `[${section}]\n${key} = ${JSON.stringify(value)}\n`;
  }
  return { config, ignore: existsSync(ignoreFile) ? readFileSync(ignoreFile, "utf8") : "" };
}

/** Git's global settings inside, by path. A git gc in the background would be killed halfway when its command ends. */
export function gitFiles({ config, ignore }: GitSettings, alsoIgnored: readonly string[]): Record<string, string> {
  const lines = alsoIgnored.map((path) => `\n/${path.replace(/[\\*?[ ]/g, "\\$&").replace(/[\r\n]/g, "?")}`);
  return {
    [GIT_CONFIG]: `${config}[core]\nexcludesFile = ${GIT_IGNORE}\n[gc]\nautoDetach = false\n`,
    [GIT_IGNORE]: ignore + lines.join(""),
  };
}
