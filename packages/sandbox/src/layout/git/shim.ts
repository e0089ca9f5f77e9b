import { relative } from "node:path";
import { isWithin } from "@asw/core";
import { bash, quote } from "@asw/core/processes";
import { ignoreLines, mayTrack, SKIP_TRACKED, UNSKIP_TRACKED } from "./skip-masked.js";

/** Set only inside, since a lasting shell may carry the shim's PATH over to an unconfined line. */
export const SHIM_VARIABLE = "ASW_GIT_SHIM";

const USING_THE_WORK_TREE =
  "add checkout cherry-pick commit describe diff diff-files diff-index ls-files merge rebase reset revert stash status switch";

/**
 * Git goes on past a file that it cannot change, and would leave a branch half switched. This covers the usual spellings,
 * with the commit as the last word. It guards against accidents only: the back end holds whatever gets past it.
 */
const BLOCKED = `for last; do :; done
[ "$last" != - ] || last=@{-1}
commit=$("$git" rev-parse -q --verify "$last^{commit}" || "$git" rev-parse -q --verify "origin/$last") 2>/dev/null
case " $* " in
  *" -- "*) ;;
  " stash " | " stash -"* | " stash push "* | " stash save "*) changed HEAD ;;
  " reset "*"--hard "*) changed "\${commit:-HEAD}" ;;
  " checkout "* | " switch "* | " rebase "*) [ -z "$commit" ] || changed HEAD "$commit" ;;
  " merge "*) [ -z "$commit" ] || changed "HEAD...$commit" ;;
  " cherry-pick "* | " revert "*) [ -z "$commit" ] || changed "$commit^!" ;;
esac`;

/**
 * A script to stand first on PATH for the git that confined code calls, as `npm version` and lint-staged do. It makes git
 * pass over hidden files, and stop before it would fail on a limited one. Undefined if the work tree at `top` has neither.
 */
export function gitShim(
  program: string,
  top: string,
  hiddenFiles: readonly string[],
  readOnly: readonly string[],
): string | undefined {
  const namesOf = (paths: readonly string[]): string[] =>
    paths
      .filter((path) => isWithin(top, path))
      .map((path) => relative(top, path))
      .filter((name) => !/^$|(?:^|\/)\.git(?:\/|$)/.test(name));
  const hidden = namesOf(hiddenFiles);
  const limited = [...hidden, ...namesOf(readOnly)];
  if (limited.length === 0) return undefined;
  const inTop = (words: string[]): string => `(cd ${quote(top)} && ${words.map(quote).join(" ")}) </dev/null`;
  const tracksHidden = hidden.length > 0 && mayTrack(top, hidden);
  const subcommands = USING_THE_WORK_TREE.split(" ").map((name) => `*" ${name} "*`);
  return `#!/bin/sh
git=${quote(program)}
case " $* " in ${subcommands.join("|")}) ;; *) exec "$git" "$@" ;; esac
[ -n "$${SHIM_VARIABLE}" ] && [ "$("$git" rev-parse --show-toplevel 2>/dev/null)" = ${quote(top)} ] || exec "$git" "$@"
unset ${SHIM_VARIABLE}
ignored=$(mktemp) || exit
finish() { rm -f "$ignored"; ${tracksHidden ? inTop(bash(UNSKIP_TRACKED)) : ":"}; }
trap finish EXIT
trap 'exit 130' HUP INT TERM
cat "$("$git" config --path core.excludesFile || echo "\${XDG_CONFIG_HOME:-$HOME/.config}/git/ignore")" > "$ignored" 2>/dev/null
printf %s ${quote(ignoreLines(hidden))} >> "$ignored"
${tracksHidden ? inTop([...bash(SKIP_TRACKED), ...hidden]) : ":"}
changed() {
  names=$("$git" diff --name-only --no-renames "$@" -- ${limited.map((name) => quote(`:(top,literal)${name}`)).join(" ")} 2>/dev/null)
  [ -z "$names" ] && return
  printf 'asw: git was not run, since confined code cannot change these files. Run it as a command of its own.\\n%s\\n' "$names" >&2
  exit 1
}
${BLOCKED}
"$git" -c core.excludesFile="$ignored" "$@"
`;
}
