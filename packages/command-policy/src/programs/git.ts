import type { BuiltinSpec, Family } from "../calls/family.js";
import { readTransfer } from "../readers/file-tools.js";
import {
  readCheckout,
  readClone,
  readCommitId,
  readForeach,
  readNewRef,
  readPush,
  readRemote,
  readRestore,
  readRevParse,
} from "../readers/git.js";
import { readConfig, readGitOptions } from "../readers/git-config.js";
import { readDiff } from "../readers/patches.js";

const KEEP_WORK = "`git stash` sets changes effectsOf and keeps them.";
const MESSAGE = { "-m|--message": "text", "-F|--file": "read" };
const TRANSPORT = { "--upload-pack --receive-pack --exec": "launch", "--depth -j|--jobs --filter": "text" };

const looks: BuiltinSpec = { does: "readsHere", operands: "text" };
const changes: BuiltinSpec = { does: "writesHere", operands: "text" };
const destroys: BuiltinSpec = { does: "writesHere irreversible", operands: "text" };

const showsContent = (): BuiltinSpec => ({
  does: "readsHere",
  operands: "revision",
  flags: {
    "-n|--max-count --skip -S -G --grep --author --committer --since --after --until --before --date --diff-filter":
      "text",
    "--format --pretty -U|--unified -M": "text attached",
    "-L": "revision",
    "--output -o|--output-directory": "write",
    "-O --contents": "read",
    "--name-only": "printsPaths",
  },
});

export const git = (): Family => ({
  git: {
    does: "flagsFirst",
    flags: {
      "-C --work-tree": "folder",
      "-c --config-env --git-dir --namespace": "text",
      "--exec-path": "text attached launcher",
    },
    reader: readGitOptions,
    subcommands: {
      "diff log show whatchanged blame annotate shortlog cat-file diff-tree diff-index diff-files range-diff format-patch":
        showsContent(),
      "status ls-tree check-ignore check-attr check-ref-format rev-list merge-base merge-tree name-rev show-ref show-branch for-each-ref count-objects fsck cherry var verify-commit verify-tag patch-id stripspace":
        looks,
      "help version": { operands: "text" },
      "ls-files": { does: "readsHere printsPaths", operands: "revision", flags: { "-x|--exclude": "text" } },
      "rev-parse": { ...looks, flags: { "--short": "text attached" }, reader: readRevParse },
      describe: { ...looks, reader: readCommitId },
      grep: {
        does: "readsHere",
        operands: "text revision",
        flags: {
          "-e": { is: "text", operands: "revision" },
          "-f": { is: "read", operands: "revision" },
          "-A -B -C -m": "text",
          "-l|--files-with-matches|--name-only": "printsPaths",
          "-O|--open-files-in-pager": "launch attached launcher",
        },
      },
      "hash-object": { does: "readsHere", operands: "read", flags: { "-t": "text" } },
      archive: {
        does: "readsHere",
        operands: "revision",
        flags: {
          "-o|--output": "write",
          "--add-file": "read",
          "--remote": "text network",
          "--exec": "launch",
          "--format --prefix": "text",
        },
      },
      bundle: {
        does: "readsHere",
        subcommands: { create: { operands: "write text" }, "verify list-heads unbundle": { operands: "read text" } },
      },

      "add|stage": { does: "writesHere", operands: "revision", flags: { "--pathspec-from-file": "read" } },
      commit: {
        does: "writesHere",
        operands: "revision",
        flags: {
          ...MESSAGE,
          "--reuse-message|-C --reedit-message|-c --author --date --fixup --squash --trailer": "text",
          "-t|--template": "read",
        },
      },
      rm: {
        does: "writesHere",
        operands: "delete",
        flags: { "--cached -n|--dry-run": { operands: "look" }, "-f|--force": "" },
      },
      mv: { ...changes, reader: readTransfer },
      "merge cherry-pick revert notes commit-tree": { ...changes, flags: MESSAGE },
      "sparse-checkout rerere repack pack-refs write-tree mktree symbolic-ref replace update-index commit-graph mergetool":
        changes,
      "read-tree": { ...changes, flags: { "--reset": "irreversible" } },
      "checkout-index": { ...changes, flags: { "-f|--force": "irreversible", "--prefix": "write" } },
      init: {
        does: "orHere",
        operands: "write",
        flags: { "-b|--initial-branch": "text", "--template": "read launcher", "--separate-git-dir": "write" },
      },
      "apply am": {
        does: "readsHere",
        operands: "read",
        flags: { "-p": "text", "--directory": "write", "--unsafe-paths": "unclear" },
        reader: readDiff,
      },
      rebase: { ...changes, flags: { "-x|--exec": "launch", "--onto -X -s": "text" } },
      bisect: { does: "writesHere", subcommands: { run: { operands: "command" } }, otherwise: changes },
      difftool: { ...looks, flags: { "-x|--extcmd": "launch", "-t|--tool": "text launcher" } },
      config: {
        does: "readsHere",
        operands: "text",
        flags: { "-f|--file --type --default --comment": "text", "-l|--list -e|--edit --global --system": "" },
        reader: readConfig,
      },
      branch: {
        ...changes,
        flags: {
          "-D": "irreversible",
          "-d|--delete -f|--force": "",
          "-u|--set-upstream-to --sort --format --contains": "text",
        },
        hint: "`git branch -d` deletes a branch only once it is merged.",
        reader: (call) => {
          readNewRef(call);
          readCommitId(call);
        },
      },
      tag: { ...changes, flags: { ...MESSAGE, "--delete|-d --force|-f": "" }, reader: readNewRef },
      switch: {
        ...changes,
        flags: { "--create|-c --force-create|-C --orphan": "text", "--force|-f|--discard-changes": "irreversible" },
        hint: KEEP_WORK,
        reader: readNewRef,
      },
      checkout: {
        ...changes,
        flags: {
          "-b -B --orphan": "text",
          "--force|-f -p|--patch": "irreversible",
          "--pathspec-from-file": "read irreversible",
          "-t|--track --detach|-d": "",
        },
        hint: KEEP_WORK,
        reader: readCheckout,
      },
      restore: { ...changes, flags: { "-s|--source": "text", "-S|--staged -W|--worktree": "" }, reader: readRestore },
      reset: { ...changes, flags: { "--hard": "irreversible" }, hint: KEEP_WORK },
      clean: {
        ...destroys,
        flags: { "-n|--dry-run": "dryRun", "-e|--exclude": "text" },
        hint: "`git clean -n` lists the files; remove those you mean by name.",
      },
      stash: {
        does: "readsHere",
        flags: { "-m|--message": "text" },
        subcommands: { "drop clear": destroys, "list show": looks },
        otherwise: changes,
      },
      reflog: { does: "readsHere", subcommands: { "expire delete drop": destroys }, otherwise: looks },
      gc: { ...changes, flags: { "--prune": "text attached irreversible" } },
      "prune filter-repo": { ...destroys, flags: { "-n|--dry-run": "dryRun" } },
      "filter-branch": {
        ...destroys,
        flags: { "--tree-filter --index-filter --env-filter --msg-filter --commit-filter --setup": "launch" },
      },
      "update-ref": { ...changes, flags: { "-d --stdin": "irreversible" } },
      worktree: {
        subcommands: {
          add: { does: "writesHere", operands: "write text", flags: { "-b -B --reason": "text" } },
          remove: { does: "writesHere", operands: "write", flags: { "--force|-f": "irreversible" } },
          move: { does: "writesHere", operands: "write" },
          list: looks,
          "prune lock unlock repair": changes,
        },
      },

      clone: {
        operands: "text",
        flags: {
          "-u|--upload-pack": "launch",
          "--config|-c -b|--branch -o|--origin --depth -j|--jobs --filter": "text",
          "--template": "read launcher",
          "--separate-git-dir": "write",
        },
        reader: readClone,
      },
      "fetch pull": { does: "writesHere network", operands: "text", flags: TRANSPORT, reader: readRemote },
      "ls-remote": { does: "network", operands: "text", flags: TRANSPORT, reader: readRemote },
      push: {
        does: "readsHere network",
        operands: "text",
        flags: {
          ...TRANSPORT,
          "--force|-f --force-with-lease --delete|-d --mirror --prune": "irreversible",
          "-n|--dry-run": "dryRun",
          "-o|--push-option --repo": "text",
        },
        hint: "Push to a new branch, or ask the user.",
        reader: readPush,
      },
      remote: {
        does: "readsHere",
        subcommands: {
          "update prune show": { does: "network" },
          "get-url": looks,
          "add remove|rm rename set-url set-head set-branches": changes,
        },
        otherwise: looks,
      },
      submodule: {
        does: "readsHere",
        subcommands: {
          "add update": { does: "writesHere network" },
          foreach: { operands: "rest", reader: readForeach },
          deinit: { ...changes, flags: { "--force|-f": "irreversible" } },
        },
        otherwise: changes,
      },
      lfs: {
        does: "readsHere",
        subcommands: { "status ls-files env version track untrack": looks, "prune migrate": destroys },
        otherwise: { does: "network" },
      },
      "send-email svn p4 daemon instaweb request-pull subtree": { does: "network" },
      maintenance: { subcommands: { run: changes }, otherwise: { does: "system" } },
      "credential credential-store credential-cache credential-osxkeychain credential-manager": { does: "credential" },
    },
  },
});
