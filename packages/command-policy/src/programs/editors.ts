// Programs that edit text, by a script, a patch or a person.
import type { Family } from "../calls/family.js";
import { ENVIRONMENT } from "../model/text.js";
import { readAwk } from "../readers/awk.js";
import { readApplyPatch, readDiff, readLineEditor } from "../readers/patches.js";
import { readSed } from "../readers/sed.js";
import { readYq } from "../readers/yq.js";
import { allWith } from "./common.js";

export const editors = (): Family => ({
  ...allWith("namesChanges", streamEditors()),
  patch: {
    operands: "write read",
    flags: {
      "-p|--strip -F|--fuzz -z|--suffix -V|--version-control -D|--ifdef -g|--get": "text",
      "-i|--input": "read",
      "-o|--output -r|--reject-file -B|--prefix -Y|--basename-prefix": "write",
      "-d|--directory": "folder",
      "--dry-run -b|--backup -s -N -R -f -t -l -u -E": "",
    },
    reader: readDiff,
    strict: true,
    examples: { "patch --out=../outside/x a.txt p.diff": "path.outside", "patch a.txt": "command.everyday" },
  },
  "ed ex": {
    operands: "write",
    flags: { "-p -c": "text", "-s": "" },
    reader: readLineEditor,
    strict: true,
    examples: { "ed ../outside/x": "path.outside", "ed a.txt": "command.unclear" },
  },
  "vi vim nvim nano emacs code": {
    does: "unknown",
    operands: "write",
    flags: { "-c --cmd --eval -S": "text unclear", "--install-extension": "text install" },
    strict: true,
    examples: { "vi ../outside/x": "path.outside", "vi a.txt": "command.unknown" },
  },
});

const streamEditors = (): Family => ({
  "sed|gsed": {
    operands: "text",
    flags: {
      "-e|--expression -f|--file --line-length": "text",
      "-i|--in-place|-I": "text attached",
      "-n|--quiet|--silent -E|-r|--regexp-extended -s|--separate -z|--null-data -u --posix --sandbox --follow-symlinks":
        "",
    },
    reader: readSed,
    strict: true,
    examples: { "sed -l 'w ../outside/x' a.txt": "path.outside", "sed -n '/etc/p' README.md": "command.everyday" },
  },
  sd: {
    operands: "text text write",
    flags: { "-f|--flags -n|--max-replacements": "text", "-F -s": "" },
    strict: true,
    examples: { "sd a b ../outside/x": "path.outside", "sd ../a b a.txt": "command.everyday" },
  },
  "awk|gawk|mawk|nawk": {
    operands: "text",
    flags: {
      "-F|--field-separator -v|--assign -f|--file|-E|--exec -e|--source -i|--include -W": "text",
      "-l|--load": "text launcher",
      "-o|--pretty-print -p|--profile -d|--dump-variables": "write attached changesMore",
    },
    reader: readAwk,
    strict: true,
    examples: { "awk '/etc/ {print}' a.txt": "command.everyday", "awk 'BEGIN { system(\"reboot\") }'": "command.harm" },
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
      "-r|--raw-output -c|--compact-output -n|--null-input -e|--exit-status -s|--slurp -R|--raw-input -S|--sort-keys -j -M -C --tab":
        "",
    },
    reader: (call) =>
      /(?<![.\w"$])(?:env|\$ENV)(?![.\w[:])/.test(call.operands[0] ?? "") ? { output: ENVIRONMENT } : {},
    strict: true,
    examples: {
      "jq x ../outside/x": "path.outside",
      "jq --tab --arg a /etc/passwd . package.json": "command.everyday",
    },
  },
  yq: {
    operands: "text",
    flags: {
      "-i|--inplace|--in-place -r -P -e -y -n": "",
      "-o|--output-format -p|--input-format -I|--indent": "text",
      "--from-file": "read",
      "-s|--split-exp": "unclear",
    },
    reader: readYq,
    strict: true,
    examples: { "yq -i .a=1 ../outside/x": "path.outside", "yq .a a.txt": "command.everyday" },
  },
  "apply_patch|applypatch": {
    does: "noFlags",
    operands: "text",
    reader: readApplyPatch,
    strict: true,
    examples: {
      "apply_patch '*** Add File: ../x'": "path.outside",
      "apply_patch '*** Add File: x'": "command.everyday",
    },
  },
});
