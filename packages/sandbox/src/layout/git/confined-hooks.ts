import { randomUUID } from "node:crypto";
import { symlinkSync, writeFileSync } from "node:fs";
import { basename, join } from "node:path";
import { entriesOf, entryAt } from "@asw/core/files";
import { quote } from "@asw/core/processes";
import { scratchFolder } from "../auto/scratch.js";

/** All that git runs on the sending side, since a checkout can bring in one that is not there yet. See githooks(5). */
const HOOKS = `applypatch-msg pre-applypatch post-applypatch pre-commit pre-merge-commit prepare-commit-msg commit-msg
  post-commit pre-rebase post-checkout post-merge pre-push reference-transaction pre-auto-gc post-rewrite
  sendemail-validate post-index-change p4-changelist p4-prepare-changelist p4-post-changelist p4-pre-submit`;

export interface HookSetup {
  /** Shell text that runs "$@" confined. */
  launchScript: string;
  writeRoots: readonly string[];
  /** The real paths of the hooks that `git lfs install` wrote. They need credentials, and run no code of the repository. */
  lfsHooks: readonly string[];
}

/**
 * Makes a folder for `core.hooksPath`. Each hook in it looks up the hook that git would have run, and runs it: as the
 * person if it comes from their global settings, and otherwise confined. `parameter` is for GIT_CONFIG_PARAMETERS.
 */
export function standInHooks(scratch: string, setup: HookSetup): { folder: string; parameter: string } {
  const folder = scratchFolder(scratch, randomUUID());
  const parameter = `'core.hooksPath=${folder.replaceAll("'", "'\\''")}'`;
  writeFileSync(join(folder, "run"), script(folder, parameter, setup), { mode: 0o700 });
  for (const name of HOOKS.split(/\s+/)) symlinkSync("run", join(folder, name));
  return { folder, parameter };
}

/** When confined hooks ran. Git itself may bring in protected files, before and between them. */
export function hookRuns(folder: string): { from: number; to: number }[] {
  const timeOf = (name: string): number | undefined => entryAt(join(folder, name))?.ctimeMs;
  return entriesOf(folder)
    .filter(({ name }) => name.endsWith(".start"))
    .map(({ name }) => ({ from: timeOf(name) ?? 0, to: timeOf(`${basename(name, ".start")}.end`) ?? Date.now() }));
}

function script(folder: string, parameter: string, { launchScript, writeRoots, lfsHooks }: HookSetup): string {
  const never = "/dev/null";
  return `#!/bin/sh
name=\${0##*/} ours=${quote(parameter)} all=$GIT_CONFIG_PARAMETERS
case $all in *"$ours"*) before=\${all%%"$ours"*} after=\${all#*"$ours"}; all=\${before% }$after ;; esac
GIT_CONFIG_PARAMETERS=\${all# }
[ -n "$GIT_CONFIG_PARAMETERS" ] || unset GIT_CONFIG_PARAMETERS
hook=$(git rev-parse --git-path "hooks/$name" 2>/dev/null) || hook=$(git config --path core.hooksPath)/$name
[ -f "$hook" ] && [ -x "$hook" ] || exit 0
real=$(CDPATH= cd -P -- "\${hook%/*}" && pwd -P)/$name
case $real in
  ${[never, ...lfsHooks].map(quote).join("|")}) exec git lfs "$name" "$@" ;;
  ${writeRoots.map((root) => `${quote(root)}/*`).join("|")}) ;;
  *) case $(git config --show-scope --path core.hooksPath) in global?/*|system?/*) exec "$hook" "$@" ;; esac ;;
esac
set -- "$hook" "$@"
: > ${quote(folder)}/$$.start
(
${launchScript}
)
status=$?
: > ${quote(folder)}/$$.end
exit $status
`;
}
