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
  },
  "ed ex": { operands: "write", flags: { "-p -c": "text", "-s": "" }, reader: readLineEditor },
  "vi vim nvim nano emacs code": {
    does: "unknown",
    operands: "write",
    flags: { "-c --cmd --eval -S": "text unclear", "--install-extension": "text install" },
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
  },
  sd: { operands: "text text write", flags: { "-f|--flags -n|--max-replacements": "text", "-F -s": "" } },
  "awk|gawk|mawk|nawk": {
    operands: "text",
    flags: {
      "-F|--field-separator -v|--assign -f|--file|-E|--exec -e|--source -i|--include -W": "text",
      "-l|--load": "text launcher",
      "-o|--pretty-print -p|--profile -d|--dump-variables": "write attached changesMore",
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
      "-r|--raw-output -c|--compact-output -n|--null-input -e|--exit-status -s|--slurp -R|--raw-input -S|--sort-keys -j -M -C --tab":
        "",
    },
    reader: (call) =>
      /(?<![.\w"$])(?:env|\$ENV)(?![.\w[:])/.test(call.operands[0] ?? "") ? { output: ENVIRONMENT } : {},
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
  },
  "apply_patch|applypatch": { does: "noFlags", operands: "text", reader: readApplyPatch },
});
