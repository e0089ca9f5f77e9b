// Programs that show, search or edit text.
import type { Family } from "../calls/family.js";
import { readAwk } from "../readers/awk.js";
import { readApplyPatch, readDiff, readLineEditor } from "../readers/patches.js";
import { readCat } from "../readers/printers.js";
import { readSed } from "../readers/sed.js";
import { readYq } from "../readers/yq.js";

const PATTERN_GIVEN = {
  "-e|--regexp": { is: "text", operands: "search" },
  "-f|--file": { is: "read", operands: "search" },
  "-A|--after-context -B|--before-context -C|--context -m|--max-count": "text",
  "-l|--files-with-matches": "printsPaths",
  "-c|--count": "printsNumber",
};

export const text = (): Family => ({
  "cat|bat|batcat": { operands: "read", flags: { "--pager": "launch" }, reader: readCat },
  "head tail": { does: "printsLines", operands: "read", flags: { "-n|--lines -c|--bytes -s --pid": "text" } },
  "tac rev more strings zcat bzcat xzcat zstdcat zless col colrm tsort": { operands: "read" },
  "less most": { operands: "read", flags: { "-o -O --log-file": "write", "-p": "text" } },
  nl: { operands: "read", flags: { "-b -f -h -d -i -l -n -s -v -w": "text" } },
  column: { operands: "read", flags: { "-s|--separator -o|--output-separator -c": "text" } },
  join: { operands: "read", flags: { "-t -e -o -j -1 -2 -a -v": "text" } },
  "cut paste fold fmt expand unexpand pr comm numfmt": {
    operands: "read",
    flags: { "-d|--delimiter|--delimiters -f|--fields -w|--width": "text" },
  },
  tr: { operands: "text" },
  "sort shuf": {
    does: "printsLines",
    operands: "read",
    flags: {
      "-k|--key -t|--field-separator -S": "text",
      "-o|--output -T|--temporary-directory": "write",
      "--compress-program": "launch",
      "--files0-from --random-source": "read",
    },
  },
  uniq: { does: "printsLines", operands: "read write", flags: { "-f -s -w": "text" } },
  "od hexdump hd base64 base32 basenc": {
    operands: "read",
    flags: { "-w|--wrap -A -t -N -j -n -s -e": "text", "-o|--output": "write" },
  },
  xxd: { operands: "read write", flags: { "-l -s -c -g": "text" } },
  iconv: { operands: "read", flags: { "-f -t": "text", "-o|--output": "write" } },
  wc: { does: "printsNumber", operands: "search", flags: { "--files0-from": "read" } },
  "md5sum md5 sha1sum sha256sum sha512sum shasum b2sum cksum sum cloc tokei scc": {
    operands: "search",
    flags: { "-a": "text" },
  },
  "diff colordiff sdiff diff3 cmp delta": {
    operands: "read",
    flags: {
      "-U -C -W -I -x|--exclude -L|--label": "text",
      "-X --from-file --to-file": "read",
      "--diff-program": "launch",
    },
  },
  envsubst: { operands: "text" },

  "grep|egrep|fgrep|ggrep zgrep": {
    does: "printsLines",
    operands: "text search",
    flags: {
      ...PATTERN_GIVEN,
      "-L|--files-without-match": "printsPaths",
      "-r|--recursive": "orHere",
      "-R|--dereference-recursive": "orHere followsLinks",
      "-d|--directories": "text orHere",
      "--include": "glob",
      "--exclude --exclude-dir --label -D": "text",
      "--exclude-from": "read",
    },
  },
  rg: {
    does: "orHere",
    operands: "text search",
    flags: {
      ...PATTERN_GIVEN,
      "--files": { is: "printsPaths", operands: "look" },
      "-g|--glob --iglob": "glob",
      "-t|--type -T|--type-not --type-add -r|--replace -j|--threads -M|--max-columns -d|--max-depth --max-filesize -E|--encoding --color --colors --sort --sortr --pre-glob":
        "text",
      "--ignore-file": "read",
      "-L|--follow": "followsLinks",
      "--pre --hostname-bin": "launch",
    },
  },
  "ag ack": {
    does: "orHere",
    operands: "text search",
    flags: { "-A -B -C -m -G --ignore --ignore-dir": "text", "--pager": "launch" },
  },
  "ast-grep": {
    does: "orHere",
    operands: "search",
    flags: { "-p|--pattern -r|--rewrite -l|--lang": "text", "-U|--update-all": { operands: "write" } },
  },
  "sed|gsed": {
    operands: "text",
    flags: { "-e|--expression -f|--file -l|--line-length": "text", "-i|--in-place|-I": "text attached" },
    reader: readSed,
  },
  sd: { operands: "text text write" },
  "awk|gawk|mawk|nawk": {
    operands: "text",
    flags: {
      "-F|--field-separator -v|--assign -f|--file|-E|--exec -e|--source -i|--include": "text",
      "-l|--load": "text launcher",
    },
    reader: readAwk,
  },
  "jq|gojq|jaq": {
    operands: "text read",
    flags: {
      "--arg --argjson": "text text",
      "--slurpfile --rawfile": "text read",
      "-f|--from-file": { operands: "read" },
      "--args --jsonargs": { operands: "mention" },
      "--indent": "text",
      "-L": "read",
    },
  },
  yq: {
    operands: "text",
    flags: { "-i|--inplace|--in-place": "", "-o|--output-format -p -I": "text", "--from-file": "read" },
    reader: readYq,
  },
  xmllint: { operands: "read", flags: { "--xpath": "text", "--output|-o": "write" } },
  patch: {
    operands: "write read",
    flags: {
      "-p|--strip -F -z": "text",
      "-i|--input": "read",
      "-o|--output -r|--reject-file": "write",
      "-d|--directory": "folder",
    },
    reader: readDiff,
  },
  "apply_patch|applypatch": { does: "noFlags", operands: "text", reader: readApplyPatch },
  "ed ex": { operands: "write", flags: { "-p -c": "text" }, reader: readLineEditor },
  "vi vim nvim nano emacs code": { does: "unknown", operands: "write", flags: { "-c --cmd --eval": "text unclear" } },
  "man info": { operands: "text", flags: { "-P|--pager -H": "launch", "-l|--local-file": { operands: "read" } } },
  "pandoc dot msgfmt xgettext msgmerge rst2html doxygen": {
    operands: "read",
    flags: { "-o|--output|--output-file": "write", "-F|--filter": "launch" },
  },
  "shellcheck hadolint yamllint markdownlint markdownlint-cli2 actionlint codespell typos cspell vale ctags": {
    does: "readsHere",
    operands: "read",
  },
  shfmt: { operands: "read", flags: { "-i": "text", "-w|--write": { operands: "write" } } },
});
