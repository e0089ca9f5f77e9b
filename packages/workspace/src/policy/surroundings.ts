import { homedir, tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { stateFolder } from "@asw/core/files";
import envPaths from "env-paths";
import { expectString, invalidArgument } from "../text/errors.js";

export type Environment = Readonly<Record<string, string | undefined>>;

export interface SurroundingsOptions {
  /** Stands in for `process.env`: commands inherit it, its secret values are masked, and its `HOME` is what `~` means. */
  env?: Environment;
  /** Where the log, its key, undo's copies and remembered answers are kept. Default: the user's state folder. */
  stateDir?: string;
}

/** The files of the layers that hold for every project. */
export interface PolicyPlaces {
  managed: string;
  user: string;
}

/** All that a workspace takes from the process around it. Nothing else reads `process.env` or asks for the home folder. */
export interface Surroundings {
  env: Environment;
  home: string;
  tempDir: string;
  stateDir: string;
  /** Where the `asw` command keeps its state. It is protected also when `stateDir` lies elsewhere. */
  userStateDir: string;
  /** The key that signs the audit log. */
  keyFile: string;
  policyPlaces: PolicyPlaces;
}

/** No variable or flag moves the managed file, since that would lift its rules. */
const MANAGED_FILES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/asw/policy.json",
  win32: "C:\\ProgramData\\asw\\policy.json",
};

export function surroundingsOf({ env: given, stateDir: chosen }: SurroundingsOptions = {}): Surroundings {
  checkOptions(given, chosen);
  const env = given ?? process.env;
  const home = given?.HOME || homedir();
  const usual = given && process.platform === "linux" ? xdgFolders(given, home) : platformFolders();
  const stateDir = chosen === undefined ? usual.state : resolve(expandHome(chosen, home));
  const config = env.XDG_CONFIG_HOME ? join(env.XDG_CONFIG_HOME, "asw") : usual.config;
  return {
    env,
    home,
    tempDir: given ? given.TMPDIR || "/tmp" : tmpdir(),
    stateDir,
    userStateDir: usual.state,
    keyFile: join(stateDir, "audit.key"),
    policyPlaces: {
      managed: MANAGED_FILES[process.platform] ?? "/etc/asw/policy.json",
      user: resolve(config, "policy.json"),
    },
  };
}

/** Models and people alike write "~/" for the home folder. A folder named "~" is "./~". */
export function expandHome(path: string, home: string = homedir()): string {
  return path === "~" || (typeof path === "string" && path.startsWith("~/")) ? home + path.slice(1) : path;
}

function checkOptions(env: unknown, stateDir: unknown): void {
  // An empty name would mean the current folder, which a server's tenants share.
  if (stateDir !== undefined && (typeof stateDir !== "string" || stateDir === "")) {
    throw invalidArgument(`Expected stateDir to be the path of a folder, got ${JSON.stringify(stateDir)}.`);
  }
  if (env === undefined) return;
  if (typeof env !== "object" || env === null || Symbol.iterator in env) {
    throw invalidArgument("Expected env to be a plain object of variables, like process.env.");
  }
  for (const [name, value] of Object.entries(env)) if (value !== undefined) expectString(`env.${name}`, value);
}

function platformFolders(): { state: string; config: string } {
  return { state: stateFolder(), config: envPaths("asw", { suffix: "" }).config };
}

/** The same folders for another environment, since `env-paths` can read only `process.env`. */
function xdgFolders(env: Environment, home: string): { state: string; config: string } {
  return { state: resolve(env.XDG_STATE_HOME || join(home, ".local/state"), "asw"), config: join(home, ".config/asw") };
}
