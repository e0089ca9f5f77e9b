import { quote } from "@asw/core/processes";
import type { Words } from "./backend.js";

/** How to start a command confined. It is plain JSON, and needs no descriptor and no process of ours. */
export interface ConfinedLaunch {
  /** What goes before the command. */
  words: Words[];
  set: Record<string, string>;
  unset: string[];
  /** A folder to put first on PATH. */
  firstOnPath?: string;
  /** A setting to add to GIT_CONFIG_PARAMETERS. */
  gitParameter?: string;
  /** Files to make first, if they are missing. */
  create: string[];
}

export function prefixOf({ words }: ConfinedLaunch): string[] {
  return words.flatMap((each) => each.words);
}

/** The variables to start it with. */
export function environmentOf(launch: ConfinedLaunch, env: Readonly<Record<string, string>>): Record<string, string> {
  const { set, unset, firstOnPath, gitParameter } = launch;
  return {
    ...Object.fromEntries(Object.entries(env).filter(([name]) => !unset.includes(name))),
    ...set,
    ...(firstOnPath && env.PATH && { PATH: `${firstOnPath}:${env.PATH}` }),
    ...(gitParameter && { GIT_CONFIG_PARAMETERS: `${env.GIT_CONFIG_PARAMETERS ?? ""} ${gitParameter}`.trim() }),
  };
}

/** The same launch as text for a POSIX shell, which it replaces with "$@". It may be run much later. */
export function scriptOf({ words, set, unset, firstOnPath, gitParameter, create }: ConfinedLaunch): string {
  const prepend = ({ words, ifPresent }: Words): string =>
    `${ifPresent ? `[ ! -e ${quote(ifPresent)} ] || ` : ""}set -- ${words.map(quote).join(" ")} "$@"`;
  return [
    ...unset.filter((name) => /^[A-Za-z_]\w*$/.test(name)).map((name) => `unset ${name}`),
    ...Object.entries(set).map(([name, value]) => `export ${name}=${quote(value)}`),
    ...(firstOnPath ? [`export PATH=${quote(firstOnPath)}:"$PATH"`] : []),
    ...(gitParameter
      ? [`export GIT_CONFIG_PARAMETERS="\${GIT_CONFIG_PARAMETERS:+$GIT_CONFIG_PARAMETERS }"${quote(gitParameter)}`]
      : []),
    ...create.map((path) => `[ -e ${quote(path)} ] || : > ${quote(path)}`),
    ...words.toReversed().map(prepend),
    'exec "$@"',
  ].join("\n");
}
