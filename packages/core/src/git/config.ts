import { dirname, join, resolve } from "node:path";
import { readRegularFile } from "../files/disk.js";
import type { Repository } from "./layout.js";

const MAX_BYTES = 1 << 20;
/** Ends a loop of includes, and bounds a hostile tree of them. */
const MAX_FILES = 100;
/** A section's header, a key with its value, or a comment. After "Syntax" in git-config(1). */
const TOKEN =
  /\[\s*([\w.-]+)(?:\s*"(?:[^"\\\n]|\\.)*")?\s*\]|([a-z][\w-]*)[ \t]*=((?:[^\n"\\#;]|\\.|"(?:[^"\\\n]|\\.)*")*)|[#;][^\n]*|[\w-]+/gis;

const REMOTE_KEY = /^(?:remote\.(?:url|pushurl|pushdefault)|branch\.(?:push)?remote)$/;

/** The files and folders are absolute paths, which need not exist. Whoever can change one chooses what git runs. */
export interface GitSettings {
  /** The user's and the repository's configuration, with every file that it includes under any condition. */
  configFiles: string[];
  /** Each folder that `core.hooksPath` names in those files. */
  hookFolders: string[];
  /** Each address or name that those files give as a place to push to. */
  remotes: string[];
  /** Whether `insteadOf` may turn an address into another. */
  rewritesAddresses: boolean;
}

export function gitSettingsOf({ top, gitFolder, commonFolder }: Repository, home: string): GitSettings {
  const own = [join(commonFolder, "config"), join(gitFolder, "config.worktree")];
  const files = new Set([join(home, ".gitconfig"), join(home, ".config/git/config"), ...own]);
  const hookFolders: string[] = [];
  const remotes = new Set<string>();
  let rewritesAddresses = false;
  for (const file of files) {
    for (const [key, value] of settingsIn(file)) {
      const path = value.startsWith("~/") ? home + value.slice(1) : value;
      if (key === "core.hookspath") hookFolders.push(resolve(top, path));
      else if (REMOTE_KEY.test(key)) remotes.add(value);
      else if (key.startsWith("url.")) rewritesAddresses = true;
      else if (/^include(if)?\.path$/.test(key) && files.size < MAX_FILES) files.add(resolve(dirname(file), path));
    }
  }
  return { configFiles: [...files], hookFolders, remotes: [...remotes], rewritesAddresses };
}

/** Keys are in lower case and lack their subsection. Empty values are left out. */
function settingsIn(file: string): [key: string, value: string][] {
  const text = readRegularFile(file, MAX_BYTES)?.toString().replaceAll("\r\n", "\n") ?? "";
  const settings: [string, string][] = [];
  let section = "";
  for (const [, header, name, written = ""] of text.matchAll(TOKEN)) {
    section = header ?? section;
    const value = written.trim().replace(/\\\n|\\(.)|"/g, "$1");
    if (value !== "") settings.push([`${section}.${name}`.toLowerCase(), value]);
  }
  return settings;
}
