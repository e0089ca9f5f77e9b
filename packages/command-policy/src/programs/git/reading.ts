// The commands of git that leave the repository as it is.
import type { BuiltinSpec, Family } from "../../calls/family.js";
import { readCommitId, readRevParse } from "../../readers/git.js";

/** Whatever walks history or shows a diff takes these. */
export const LOG_FLAGS = {
  "-n|--max-count --skip -S -G -I --grep --author --committer --since --after --until --before --date --diff-filter --word-diff-regex --src-prefix --dst-prefix --line-prefix --exclude --glob":
    "text",
  "--format --pretty -U|--unified -M -C -B --word-diff --relative": "text attached",
  "-L": "revision",
  "--output": "write",
  "-O": "read",
  "--name-only": "printsPaths",
  "-p|--patch -s --stat --oneline --follow --all --cached|--staged --graph --name-status --no-index -w": "",
};

export const looks: BuiltinSpec = { does: "readsHere gitReads", operands: "text" };

const showsContent: BuiltinSpec = { ...looks, operands: "revision", flags: LOG_FLAGS };

export const readingCommands = (): Family => ({
  "diff log show whatchanged diff-tree diff-index diff-files range-diff": showsContent,
  shortlog: { ...showsContent, flags: { ...LOG_FLAGS, "-n|--numbered -e": "" } },
  "cat-file": { ...showsContent, flags: { "-p -t -s -e": "" } },
  "blame annotate": {
    ...showsContent,
    flags: {
      ...LOG_FLAGS,
      "-n|--show-number": "",
      "-L --ignore-rev": "text",
      "-S --contents --ignore-revs-file": "read",
    },
  },
  "format-patch": {
    ...showsContent,
    does: "readsHere gitReads changesMore",
    flags: { ...LOG_FLAGS, "-n|--numbered": "", "-o|--output-directory": "write", "--signature-file": "read" },
    reader: (call) => {
      if (!call.has("-o", "--stdout", "--output")) call.use(".", "write");
    },
  },
  "rev-list": { ...looks, flags: { "--output": "write" } },
  "status ls-tree check-ignore check-attr check-ref-format merge-base name-rev show-ref show-branch for-each-ref count-objects cherry var verify-commit verify-tag patch-id stripspace":
    looks,
  fsck: { ...looks, flags: { "--lost-found": "gitChanges" } },
  "merge-tree": { ...looks, does: "readsHere namesChanges" },
  "help version": { does: "gitReads", operands: "text" },
  "ls-files": {
    does: "readsHere gitReads printsPaths",
    operands: "revision",
    flags: { "-x|--exclude": "text", "-X|--exclude-from": "read" },
  },
  "rev-parse": { ...looks, flags: { "--short": "text attached" }, reader: readRevParse },
  describe: { ...looks, reader: readCommitId },
  grep: {
    ...looks,
    does: "readsHere gitReads orHere",
    operands: "text revision",
    flags: {
      "-e": { is: "text", operands: "revision" },
      "-f": { is: "read", operands: "revision" },
      "-A|--after-context -B|--before-context -C|--context -m|--max-count --max-depth --threads": "text",
      "-l|--files-with-matches|--name-only": "printsPaths",
      "-O|--open-files-in-pager": "launch attached launcher",
      "-n|--line-number -i|--ignore-case -w -v -E -F -P -I -h -H -o -c -q -p -W --cached --untracked": "",
    },
  },
  "hash-object": { ...looks, operands: "read", flags: { "-t --path": "text", "-w": "gitChanges" } },
  archive: {
    ...looks,
    operands: "revision",
    flags: {
      "-o|--output": "write",
      "--add-file": "read",
      "--remote": "address network",
      "--exec": "launch",
      "--format --prefix": "text",
    },
  },
  bundle: {
    subcommands: {
      create: { ...looks, operands: "write text" },
      "verify list-heads": { ...looks, operands: "read text" },
      unbundle: { does: "readsHere namesChanges", operands: "read text" },
    },
  },
  "fast-export": { ...looks, does: "local readsHere gitReads", flags: { "--export-marks": "write" } },
  "bugreport diagnose": { does: "local writesHere", flags: { "-o|--output-directory": "write" } },
  difftool: { does: "readsHere", operands: "text", flags: { "-x|--extcmd": "launch", "-t|--tool": "text launcher" } },
});
