// Programs that show, compare or convert text.
import type { Family } from "../calls/family.js";
import { readCat } from "../readers/printers.js";
import { allWith } from "./common.js";

export const text = (): Family =>
  allWith("namesChanges", {
    "cat|bat|batcat": {
      operands: "read",
      flags: { "--pager": "launch", "-n -A -v -e -t -s -b -E -T": "" },
      reader: readCat,
    },
    "head|ghead tail|gtail": {
      does: "printsLines",
      operands: "read",
      flags: { "-n|--lines -c|--bytes -s --pid": "text", "-f -F -q -v -0 -1 -2 -3 -4 -5 -6 -7 -8 -9": "" },
    },
    "tac rev more strings zcat bzcat xzcat zstdcat zless col colrm tsort pr csvlook csvstat csvcut": {
      operands: "read",
    },
    "less most": {
      operands: "read",
      flags: { "-o|--log-file -O|--LOG-FILE": "write", "-p": "text", "-k|--lesskey-file": "read launcher" },
    },
    nl: {
      operands: "read",
      flags: {
        "-b|--body-numbering -f -h -d -i -l -n|--number-format -s|--number-separator -v -w|--number-width": "text",
      },
    },
    column: { operands: "read", flags: { "-s|--separator -o|--output-separator -c": "text", "-t": "" } },
    join: { operands: "read", flags: { "-t -e -o -j -1 -2 -a -v": "text" } },
    cut: {
      operands: "read",
      flags: { "-d|--delimiter -f|--fields -c|--characters -b|--bytes --output-delimiter": "text" },
    },
    paste: { operands: "read", flags: { "-d|--delimiters": "text", "-s": "" } },
    "fold fmt": { operands: "read", flags: { "-w|--width": "text" } },
    "expand unexpand comm numfmt": { operands: "read", flags: { "--tabs --output-delimiter": "text" } },
    "tr envsubst": { operands: "text" },
    "sort|gsort": {
      does: "printsLines",
      operands: "read",
      flags: {
        "-k|--key -t|--field-separator -S|--buffer-size --parallel": "text",
        "-o|--output -T|--temporary-directory": "write",
        "--compress-program": "launch",
        "--files0-from --random-source": "read",
        "-n -r -u -h -V -f -s -z": "",
      },
    },
    shuf: {
      does: "printsLines",
      operands: "read",
      flags: {
        "-n|--head-count -i|--input-range": "text",
        "-o|--output": "write",
        "--random-source": "read",
        "--compress-program": "launch",
      },
    },
    uniq: {
      does: "printsLines",
      operands: "read write",
      flags: { "-f|--skip-fields -s|--skip-chars -w|--check-chars": "text", "-c -d -u -i": "" },
    },
    od: { operands: "read", flags: { "-A -t -N -j": "text", "-w|--width": "text attached", "-c -x -b -v": "" } },
    "hexdump hd": { operands: "read", flags: { "-n -s -e": "text", "-f": "read", "-C": "" } },
    "base64 base32 basenc": {
      operands: "read",
      flags: { "-w|--wrap": "text", "-o|--output": "write", "-d|--decode -D -i": "" },
    },
    xxd: {
      does: "wordFlags",
      operands: "read write",
      flags: { "-l|-len -s|-seek -c|-cols -g|-groupsize -o -n|-name": "text joined", "-r -p -ps -i -b -u -e": "" },
    },
    iconv: { operands: "read", flags: { "-f|--from-code -t|--to-code": "text", "-o|--output": "write" } },
    wc: { does: "printsNumber", operands: "search", flags: { "--files0-from": "read", "-l -c -w -m -L": "" } },
    "md5sum md5 sha1sum sha224sum sha256sum sha384sum sha512sum shasum b2sum b3sum xxhsum crc32 cksum sum": {
      operands: "search",
      flags: { "--algorithm": "text" },
    },
    "cloc tokei scc": { operands: "search", flags: { "--out|--report-file": "write" } },
    // Given folders, these print lines of the files in them.
    "diff colordiff": {
      operands: "search",
      flags: {
        "--diff-program": "launch",
        "-I|--ignore-matching-lines -L|--label -U -C -W|--width -x|--exclude -F|--show-function-line -S|--starting-file -D":
          "text",
        "-X|--exclude-from": "read",
        "--from-file --to-file": "search",
        "-u -r -q -N -w -b -B -i -y": "",
      },
    },
    sdiff: { operands: "read", flags: { "-I -w|--width": "text", "-o|--output": "write", "--diff-program": "launch" } },
    diff3: { operands: "read", flags: { "-L|--label": "text", "--diff-program": "launch" } },
    "cmp delta difft": { operands: "search", flags: { "--pager --diff-program": "launch" } },
    xmllint: {
      does: "wordFlags",
      operands: "read",
      flags: { "--xpath": "text", "--output|-o": "write", "--shell": "unclear" },
    },
    "tldr cheat": { does: "local", operands: "text" },
    "man info": {
      operands: "text",
      flags: {
        "-P|--pager": "launch",
        "-H|--html": "launch attached launcher",
        "-C": "read launcher",
        "-l|--local-file": { operands: "read" },
      },
    },
  });
