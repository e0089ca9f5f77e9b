// Codex runs a hook only while its config.toml holds a hash of the very entry that the user approved.
import { hash } from "node:crypto";
import { existsSync, readFileSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "@asw/core";
import { messageOf, realOrSame } from "@asw/core/files";
import { foldersUpFrom } from "@asw/workspace/projects";
import { parse } from "smol-toml";
import { type Entry, ourEntries } from "../../settings/hook-entries.js";
import { withJsonText } from "../../settings/json-file.js";
import { valueAt } from "../../settings/json-text.js";
import { isHookCommand } from "../install/hook-command.js";
import type { Place } from "../install/host-setup.js";
import { codex } from "./host.js";

interface Config {
  features?: { hooks?: boolean; codex_hooks?: boolean };
  projects?: Record<string, { trust_level?: string }>;
  hooks?: { state?: Record<string, { trusted_hash?: string; enabled?: boolean }> };
}

interface Handler {
  timeout?: number;
  async?: boolean;
  onFailure?: string;
  statusMessage?: string;
}

const DEFAULT_TIMEOUT_SECONDS = 600;

export function reasonsToSkip({ folder, root, file }: Place): string[] {
  const userFile = join(codex.home(), "config.toml");
  const user = readConfig(userFile);
  const isTrusted = foldersUpFrom(folder).some((each) => user.projects?.[each]?.trust_level === "trusted");
  if (!isTrusted && !isWithin(codex.home(), file)) {
    return [`Codex does not trust this project, so it skips ${file}. Run \`asw init codex\`.`];
  }
  const projectFolders = isTrusted ? foldersUpFrom(folder).filter((each) => isWithin(root, each)) : [];
  const decisive = [...projectFolders.map((each) => join(each, ".codex/config.toml")), userFile].find(
    (each) => hooksFeature(each) !== undefined,
  );
  if (decisive && !hooksFeature(decisive)) return [`"features.hooks" in ${decisive} switches hooks off. Remove it.`];

  const reasons = withJsonText(file, (text) =>
    ourEntries(text, { isOurs: (command) => isHookCommand(command, codex), entries: {} }).flatMap((entry) => {
      const [, event, group, , index] = entry.path;
      const [state] = [file, realOrSame(file)].flatMap(
        (name) => user.hooks?.state?.[`${name}:${snakeCase(event)}:${group}:${index}`] ?? [],
      );
      if (state?.enabled === false) return "is switched off";
      if (state?.trusted_hash === undefined) return "is not approved yet";
      return hashesOf(entry, text).includes(state.trusted_hash) ? [] : "has changed since it was approved";
    }),
  );
  return [...new Set(reasons)].map(
    (reason) => `The hook in ${file} ${reason}. Start Codex and approve it through /hooks.`,
  );
}

/** Codex hashes the entry as JSON with sorted keys, after it has filled in its defaults. Older versions leave out `onFailure`. */
function hashesOf({ path, command }: Entry, text: string): string[] {
  const { async = false, onFailure, statusMessage, timeout = DEFAULT_TIMEOUT_SECONDS } = valueAt(text, path) as Handler;
  const matcher = valueAt(text, [...path.slice(0, 3), "matcher"]);
  return [onFailure, undefined].map((known) => {
    const hooks = [{ async, command, onFailure: known, statusMessage, timeout, type: "command" }];
    return `sha256:${hash("sha256", JSON.stringify({ event_name: snakeCase(path[1]), hooks, matcher }))}`;
  });
}

function hooksFeature(file: string): boolean | undefined {
  const { features } = readConfig(file);
  return features?.hooks ?? features?.codex_hooks;
}

function readConfig(file: string): Config {
  try {
    return existsSync(file) ? (parse(new TextDecoder().decode(readFileSync(file))) as Config) : {};
  } catch (cause) {
    // The rest of the parser's message quotes the file, which may hold a key.
    throw new Error(`Cannot use ${file}: ${messageOf(cause).split("\n")[0]}.`, { cause });
  }
}

function snakeCase(event: unknown): string {
  return String(event)
    .replace(/(?<=.)[A-Z]/g, "_$&")
    .toLowerCase();
}
