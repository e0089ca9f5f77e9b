// The commands of git that change the repository or the working tree.

import type { BuiltinSpec, Family } from "../../calls/family.js";
import { readTransfer } from "../../readers/file-tools.js";
import {
  readBranch,
  readGc,
  readInit,
  readSwitch,
  readSymbolicRef,
  readTag,
  readUpdateRef,
} from "../../readers/git.js";
import { readConfig } from "../../readers/git-config.js";
import { KEEP_WORK, readCheckout, readRestore } from "../../readers/git-discards.js";
import { readWorktreeAdd } from "../../readers/git-worktrees.js";
import { readDiff } from "../../readers/patches.js";
import { LOG_FLAGS, looks } from "./reading.js";

const MESSAGE = { "-m|--message": "text", "-F|--file": "read" };
const PATH_LIST = { "--pathspec-from-file": "read" };
const REF_FILTERS = { "--sort --format --points-at": "text", "-l|--list": "" };
const DRY_RUN = { "-n|--dry-run": "dryRun" };

export const changes: BuiltinSpec = { does: "writesHere", operands: "text" };
/** Changes the repository's own data, and no file of the working tree. */
const records: BuiltinSpec = { does: "writesHere namesChanges", operands: "text" };
export const destroys: BuiltinSpec = { does: "writesHere irreversible", operands: "text" };

export const changingCommands = (): Family => ({
  "add|stage": { ...records, operands: "revision", flags: { ...PATH_LIST, "-A|--all -u|--update -f|--force -N": "" } },
  // Its hooks often format files.
  commit: {
    ...changes,
    operands: "revision",
    flags: {
      ...MESSAGE,
      ...PATH_LIST,
      "--reuse-message|-C --reedit-message|-c --author --date --fixup --squash --trailer --cleanup": "text",
      "-t|--template": "read",
      "-S|--gpg-sign -u|--untracked-files": "text attached",
      "-a|--all -q|--quiet -s|--signoff -n|--no-verify --amend --no-edit --allow-empty": "",
    },
  },
  rm: {
    ...records,
    operands: "delete",
    flags: {
      "--cached -n|--dry-run": { operands: "look" },
      "-f|--force -r -q": "",
      "--pathspec-from-file": "read unclear",
    },
  },
  mv: { ...records, reader: readTransfer },
  "merge cherry-pick revert": { ...changes, flags: { ...MESSAGE, "-X|--strategy-option --strategy": "text" } },
  "commit-tree": { ...records, flags: MESSAGE },
  notes: { flags: { ...MESSAGE, "--ref": "text" }, subcommands: { "list show": looks }, otherwise: records },
  "pack-refs write-tree mktree replace update-index commit-graph": records,
  repack: { ...records, flags: { "--unpack-unreachable --cruft-expiration": "text irreversible" } },
  "pack-objects": { does: "local", operands: "write" },
  "symbolic-ref": { ...records, flags: { "-m": "text", "-d|--delete": "" }, reader: readSymbolicRef },
  "rerere mergetool": changes,
  "sparse-checkout": {
    subcommands: { list: looks, clean: { ...destroys, flags: DRY_RUN } },
    otherwise: { ...changes, does: "writesHere gitConfigures" },
  },
  "read-tree": { ...changes, flags: { "--reset": "discardsAll", "--index-output": "write" } },
  "checkout-index": { ...changes, flags: { "-f|--force": "discardsAll", "--prefix": "write" } },
  "merge-file": {
    does: "local namesChanges",
    operands: "write read",
    flags: { "-L": "text", "-p|--stdout": { operands: "read" } },
  },
  mailsplit: { does: "local", operands: "read", flags: { "-o": "write attached" } },
  init: {
    does: "orHere gitConfigures",
    operands: "write",
    flags: {
      "-b|--initial-branch --object-format": "text",
      "--template": "read launcher",
      "--separate-git-dir": "write",
      "-q|--quiet --bare": "",
    },
    reader: readInit,
  },
  "apply am": {
    does: "readsHere",
    operands: "read",
    flags: {
      "-p -C --exclude --include --whitespace": "text",
      "--directory --build-fake-ancestor": "write",
      "--unsafe-paths": "unclear",
      "--check --stat --apply": "",
    },
    reader: readDiff,
  },
  rebase: { ...changes, flags: { "-x|--exec": "launch", "--onto -X|--strategy-option -s|--strategy": "text" } },
  bisect: { does: "writesHere", subcommands: { run: { operands: "command" } }, otherwise: changes },
  "for-each-repo": { does: "unclear" },
  config: {
    does: "readsHere namesChanges",
    operands: "text",
    flags: {
      "-f|--file -t|--type --default --comment --blob --value": "text",
      "-l|--list -e|--edit --global --system --local --worktree --add --replace-all --unset --unset-all --remove-section --rename-section --get --get-all --get-regexp --get-urlmatch":
        "",
    },
    reader: readConfig,
  },

  branch: {
    ...records,
    flags: {
      ...REF_FILTERS,
      "-D": "discardsNamed",
      "-d|--delete -f|--force -m|--move -M -c|--copy -C -a|--all -r|--remotes -v|--verbose --show-current --contains --no-contains --merged --no-merged":
        "",
      "-u|--set-upstream-to": "text gitConfigures",
      "--unset-upstream --edit-description --set-upstream": "gitConfigures",
      "-t|--track": "text attached gitConfigures",
    },
    hint: "`git branch -d` deletes a branch only once it is merged.",
    reader: readBranch,
  },
  tag: {
    ...records,
    flags: {
      ...MESSAGE,
      ...REF_FILTERS,
      "-d|--delete -f|--force -a|--annotate --contains --merged": "",
      "-u|--local-user": "text",
    },
    reader: readTag,
  },
  switch: {
    ...changes,
    flags: { "--create|-c --force-create|-C --orphan": "text", "--force|-f|--discard-changes": "discardsAll" },
    hint: KEEP_WORK,
    reader: readSwitch,
  },
  checkout: {
    ...records,
    flags: {
      "-b -B --orphan --conflict": "text",
      "--force|-f -p|--patch": "discardsAll changesMore",
      "--pathspec-from-file": "read discardsAll changesMore",
      "-t|--track --detach|-d --ours|-2 --theirs|-3 -q|--quiet -m|--merge": "",
    },
    hint: KEEP_WORK,
    reader: readCheckout,
  },
  restore: {
    ...records,
    flags: {
      ...PATH_LIST,
      "-s|--source --conflict": "text",
      "-S|--staged -W|--worktree --ours|-2 --theirs|-3 -q|--quiet": "",
    },
    reader: readRestore,
  },
  reset: {
    ...records,
    flags: {
      ...PATH_LIST,
      "--hard --merge": "discardsAll changesMore",
      "--keep": "changesMore",
      "--soft --mixed -q|--quiet": "",
    },
    hint: KEEP_WORK,
  },
  clean: {
    does: "writesHere discardsAll",
    operands: "text",
    flags: { ...DRY_RUN, "-e|--exclude": "text", "-f|--force -d -x -X -q": "" },
    hint: "`git clean -n` lists the files; remove those you mean by name.",
  },
  stash: {
    does: "readsHere",
    flags: { ...PATH_LIST, "-m|--message": "text", "-u|--include-untracked -a|--all -k|--keep-index -q|--quiet": "" },
    subcommands: {
      drop: { ...records, does: "writesHere namesChanges discardsNamed" },
      clear: { ...records, does: "writesHere namesChanges discardsAll" },
      "list show": { ...looks, flags: LOG_FLAGS },
      "push save pop apply branch": changes,
    },
    otherwise: changes,
  },
  reflog: {
    does: "readsHere",
    subcommands: { "expire delete drop": { ...destroys, flags: DRY_RUN } },
    otherwise: { ...looks, flags: LOG_FLAGS },
  },
  gc: { ...records, flags: { "--prune": "text attached" }, reader: readGc },
  prune: { ...destroys, flags: DRY_RUN },
  "filter-repo": { ...destroys, flags: { "--dry-run --analyze": "dryRun" } },
  "filter-branch": {
    ...destroys,
    flags: {
      "--tree-filter --index-filter --env-filter --msg-filter --commit-filter --parent-filter --tag-name-filter --setup":
        "launch",
      "-d": "write",
    },
  },
  "update-ref": { ...records, flags: { "-d --stdin": "irreversible", "-m": "text" }, reader: readUpdateRef },
  worktree: {
    subcommands: {
      add: {
        does: "writesHere gitConfigures",
        operands: "text",
        flags: { "-b -B --reason": "text", "-q -d|--detach -f": "" },
        reader: readWorktreeAdd,
      },
      remove: { does: "writesHere gitConfigures", operands: "write", flags: { "--force|-f": "irreversible" } },
      move: { does: "writesHere gitConfigures", operands: "write" },
      list: looks,
      "prune lock unlock repair": { ...changes, does: "writesHere gitConfigures" },
    },
  },
  maintenance: { subcommands: { run: records }, otherwise: { does: "system" } },
});
