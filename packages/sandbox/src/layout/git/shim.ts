import { relative } from "node:path";
import { isWithin } from "@asw/core";
import { bash, quote } from "@asw/core/processes";
import { ignoreLines, mayTrack, SKIP_TRACKED, UNSKIP_TRACKED } from "./skip-masked.js";

const READING_THE_WORK_TREE =
  "add checkout commit describe diff diff-files diff-index ls-files rebase reset stash status";

/**
 * A script to stand first on PATH, so that git passes over masked files when confined code calls it, as `npm version`
 * and lint-staged do. Undefined if the work tree at `top` has none.
 */
export function gitShim(program: string, top: string, masked: readonly string[]): string | undefined {
  const inside = masked.filter((path) => isWithin(top, path));
  const [first] = inside;
  if (first === undefined) return undefined;
  const names = inside.map((path) => relative(top, path));
  const inTop = (words: string[]): string => `(cd ${quote(top)} && ${words.map(quote).join(" ")}) </dev/null`;
  const [skip, unskip] = mayTrack(top, names)
    ? [inTop([...bash(SKIP_TRACKED), ...names]), inTop(bash(UNSKIP_TRACKED))]
    : [":", ":"];
  const subcommands = READING_THE_WORK_TREE.split(" ").map((name) => `*" ${name} "*`);
  return `#!/bin/sh
git=${quote(program)}
case " $* " in ${subcommands.join("|")}) ;; *) exec "$git" "$@" ;; esac
[ -z "$ASW_IN_GIT" ] && [ ! -s ${quote(first)} ] && [ "$("$git" rev-parse --show-toplevel 2>/dev/null)" = ${quote(top)} ] || exec "$git" "$@"
export ASW_IN_GIT=1
ignored=$(mktemp) || exit
finish() { rm -f "$ignored"; ${unskip}; }
trap finish EXIT
trap 'exit 130' HUP INT TERM
cat "$("$git" config --path core.excludesFile || echo "\${XDG_CONFIG_HOME:-$HOME/.config}/git/ignore")" > "$ignored" 2>/dev/null
printf %s ${quote(ignoreLines(names))} >> "$ignored"
${skip}
"$git" -c core.excludesFile="$ignored" "$@"
`;
}
