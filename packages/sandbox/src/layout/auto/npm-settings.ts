import { join } from "node:path";
import { readRegularFile } from "@asw/core/files";
import { locate } from "../caches.js";
import type { SandboxRules } from "../types.js";

type Person = Pick<SandboxRules, "env" | "home">;

const MAX_BYTES = 64 * 1024;

/** Settings that hold no credentials. A user's name or a query in an address may be one. */
const SWITCH = /^[a-z][\w-]*\s*=\s*(?:true|false)$/;
const PLACE =
  /^(?:(?:@[\w.-]+:)?registry|cache|cafile|prefix|store-dir|(?:https-|no)?proxy|before|min(?:imum)?-release-age|node-linker|save-prefix)\s*=[^@?]*$/;

export function userNpmrc({ env, home }: Person): string {
  return env.npm_config_userconfig || env.NPM_CONFIG_USERCONFIG || join(home, ".npmrc");
}

/**
 * An .npmrc without its credentials. With no file at all, npm would run the install scripts that the person has turned
 * off, and ask the public registry for their company's packages.
 */
export function withoutCredentials(file: string): string {
  const kept = linesOf(file).filter((line) => SWITCH.test(line) || PLACE.test(line));
  return kept.map((line) => `${line}\n`).join("");
}

/** The folders that the person's settings give to npm and pnpm, by the variable that would do the same. */
export function npmFolders(rules: Person): Record<string, string> {
  const files = [locate("XDG_CONFIG_HOME/pnpm/rc", rules.env, rules.home) ?? "", userNpmrc(rules)];
  const entries = files.flatMap(linesOf).flatMap((line) => {
    const [, key, value = ""] = /^(cache|store-dir)\s*=\s*(.+)$/.exec(line) ?? [];
    return key ? [[`npm_config_${key.replace("-", "_")}`, value.replace(/^(?:~|\$\{HOME\})/, () => rules.home)]] : [];
  });
  return Object.fromEntries(entries);
}

function linesOf(file: string): string[] {
  const text = readRegularFile(file, MAX_BYTES)?.toString() ?? "";
  return text.split(/[\r\n]/).map((line) => line.trim());
}
