import { existsSync } from "node:fs";
import { join, resolve } from "node:path";
import { isWithin } from "@asw/core";
import { entriesOf, isFolder } from "@asw/core/files";
import { isWithinAny, realIfPresent } from "../paths.js";
import type { AutoRules } from "../types.js";
import { foldersAbove } from "../view.js";

/** By variable, the place in the home folder that it moves elsewhere. */
const MOVED_BY: Readonly<Record<string, string>> = {
  AWS_SHARED_CREDENTIALS_FILE: ".aws/credentials",
  AZURE_CONFIG_DIR: ".azure",
  CARGO_HOME: ".cargo",
  CLAUDE_CONFIG_DIR: ".claude",
  CLOUDSDK_CONFIG: ".config/gcloud",
  CODEX_HOME: ".codex",
  COPILOT_HOME: ".copilot",
  DOCKER_CONFIG: ".docker",
  GH_CONFIG_DIR: ".config/gh",
  GOOGLE_APPLICATION_CREDENTIALS: ".config/gcloud/application_default_credentials.json",
  GRADLE_USER_HOME: ".gradle",
  KUBECONFIG: ".kube/config",
  NETRC: ".netrc",
  NPM_CONFIG_USERCONFIG: ".npmrc",
  PGPASSFILE: ".pgpass",
  XDG_CONFIG_HOME: ".config",
  XDG_DATA_HOME: ".local/share",
  npm_config_userconfig: ".npmrc",
};

const OF_THE_SYSTEM: readonly string[] = [
  "/etc/shadow",
  "/etc/shadow-",
  "/etc/gshadow",
  "/etc/gshadow-",
  "/etc/ssl/private",
  "/run/secrets",
  "/var/run/secrets",
];

/** The secrets outside the roots, and the files among them that `isPassed` lets a program read. All are real paths. */
export function credentials(rules: AutoRules, workTree: string | undefined): { hidden: string[]; passed: string[] } {
  const { home, writeRoots } = rules;
  const above =
    workTree === undefined ? [] : foldersAbove(writeRoots[0]).filter((folder) => isWithin(workTree, folder));
  const candidates = [
    ...rules.secretPlaces.map((place) => resolve(home, place)),
    ...[home, join(home, ".gemini"), ...above, ...(process.geteuid?.() === 0 ? ["/etc/ssh"] : [])].flatMap(pathsIn),
  ];
  const secret = [
    ...candidates.filter((path) => existsSync(path) && rules.isSecret(path)),
    ...movedElsewhere(rules),
    ...(process.geteuid?.() === 0 ? OF_THE_SYSTEM : OF_THE_SYSTEM.filter((path) => path.includes("/run/"))),
  ];
  const real = (paths: string[]): string[] => [...new Set(paths.flatMap((path) => realIfPresent(path) ?? []))];
  const hidden = secret.filter((path) => !rules.isPassed(path));
  const inner = hidden.filter(isFolder).flatMap(pathsIn);
  const passed = real([...secret, ...inner].filter((path) => rules.isPassed(path)));
  const mayHide = (path: string): boolean =>
    !passed.includes(path) && !path.startsWith("/dev/") && !isWithin(path, home) && !writeRoots.includes(path);
  return { hidden: real(hidden).filter(mayHide), passed: passed.filter((path) => !isWithinAny(writeRoots, path)) };
}

function movedElsewhere({ env, home, secretPlaces, isSecret }: AutoRules): string[] {
  return Object.entries(MOVED_BY).flatMap(([variable, usual]) => {
    const values = env[variable]?.split(":").filter((value) => value.startsWith("/")) ?? [];
    if (values.length === 0) return [];
    const below = secretPlaces.flatMap((place) => (place.startsWith(`${usual}/`) ? place.slice(usual.length) : []));
    const endings = isSecret(join(home, usual)) ? [""] : below;
    return values.flatMap((value) => endings.map((ending) => resolve(value + ending)));
  });
}

function pathsIn(folder: string): string[] {
  return entriesOf(folder).map(({ name }) => join(folder, name));
}
