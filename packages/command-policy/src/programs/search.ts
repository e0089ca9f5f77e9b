// Programs that search text.
import type { Family } from "../calls/family.js";
import { readProcessFilter } from "../readers/processes.js";
import { allWith } from "./common.js";

const PATTERN_GIVEN = {
  "-e|--regexp": { is: "text", operands: "search" },
  "-f|--file": { is: "read", operands: "search" },
  "-A|--after-context -B|--before-context -C|--context -m|--max-count": "text",
  "-l|--files-with-matches": "printsPaths",
  "-c|--count": "printsNumber",
  "-n|--line-number -i|--ignore-case -v|--invert-match -w|--word-regexp -x|--line-regexp -o|--only-matching -F|--fixed-strings -P -H|--with-filename -h -q|--quiet -s -a|--text -b -I -U -z --null":
    "",
};

export const search = (): Family =>
  allWith("namesChanges", {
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
        "--exclude --exclude-dir --label -D|--devices --binary-files --group-separator": "text",
        "--exclude-from": "read",
        "--color|--colour": "text attached",
        "-E|--extended-regexp -G --perl-regexp --no-filename --line-buffered --binary -Z -0 -1 -2 -3 -4 -5 -6 -7 -8 -9":
          "",
      },
      reader: readProcessFilter,
      strict: true,
      examples: { "grep x ../outside/x": "path.outside", "grep -rn 'DROP TABLE' src": "command.everyday" },
    },
    rg: {
      does: "orHere",
      operands: "text search",
      flags: {
        ...PATTERN_GIVEN,
        "--files": { is: "printsPaths", operands: "look" },
        "--files-without-match": "printsPaths",
        "-g|--glob --iglob": "glob",
        "-t|--type -T|--type-not --type-add --type-clear -r|--replace -j|--threads -M|--max-columns -d|--max-depth --max-filesize -E|--encoding --color --colors --sort --sortr --pre-glob --engine --path-separator --context-separator --field-context-separator --field-match-separator --dfa-size-limit --regex-size-limit --hyperlink-format":
          "text",
        "--ignore-file": "read",
        "-L|--follow": "followsLinks",
        "--pre --hostname-bin": "launch",
        "-S|--smart-case -N -u -p -0 --hidden --ignore --no-ignore --heading --no-heading --multiline --pcre2 --json --column --vimgrep":
          "",
      },
      strict: true,
      examples: { "rg --pre /opt/x TODO": "command.launcher", "rg --engine pcre2 /api/ src": "command.everyday" },
    },
    "ag ack": {
      does: "orHere",
      operands: "text search",
      flags: { "-m -G --ignore --ignore-dir": "text", "--pager": "launch", "-i -l -w -Q": "" },
      strict: true,
      examples: { "ag x ../outside/x": "path.outside", "ag x a.txt": "command.everyday" },
    },
    "ast-grep": {
      does: "orHere",
      operands: "search",
      flags: {
        "-p|--pattern -r|--rewrite -l|--lang": "text",
        "-U|--update-all": { is: "changesMore", operands: "write" },
      },
      strict: true,
      examples: { "ast-grep ../outside/x": "path.outside", "ast-grep a.txt": "command.everyday" },
    },
  });
