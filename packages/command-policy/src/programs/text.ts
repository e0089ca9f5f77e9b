// Programs that show, compare or convert text.
import type { Family } from "../calls/family.js";
import { readCat, readHead } from "../readers/printers.js";
import { allWith } from "./common.js";

export const text = (): Family =>
  allWith("namesChanges", {
    "cat|bat|batcat": {
      operands: "read",
      flags: { "--pager": "launch", "-n -A -v -e -t -s -b -E -T": "" },
      reader: readCat,
      strict: true,
      examples: { "cat /usr/local/etc/redis.conf": "path.outside", "cat /usr/share/dict/words": "command.everyday" },
    },
    "head|ghead tail|gtail": {
      reader: readHead,
      does: "printsLines",
      operands: "read",
      flags: { "-n|--lines -c|--bytes -s --pid": "text", "-f -F -q -v -0 -1 -2 -3 -4 -5 -6 -7 -8 -9": "" },
      strict: "head tail",
      examples: { "head ../outside/x": "path.outside", "head a.txt": "command.everyday" },
    },
    "tac rev more strings zcat bzcat xzcat zstdcat zless col colrm tsort pr csvlook csvstat csvcut": {
      operands: "read",
      strict: "tac rev more strings zcat bzcat xzcat zstdcat zless col colrm tsort pr",
      examples: { "tac ../outside/x": "path.outside", "csvlook a.csv": "command.everyday" },
    },
    "less most": {
      operands: "read",
      flags: { "-o|--log-file -O|--LOG-FILE": "write", "-p": "text", "-k|--lesskey-file": "read launcher" },
      strict: true,
      examples: { "less ../outside/x": "path.outside", "less a.txt": "command.everyday" },
    },
    nl: {
      operands: "read",
      flags: {
        "-b|--body-numbering -f -h -d -i -l -n|--number-format -s|--number-separator -v -w|--number-width": "text",
      },
      strict: true,
      examples: { "nl ../outside/x": "path.outside", "nl a.txt": "command.everyday" },
    },
    column: {
      operands: "read",
      flags: { "-s|--separator -o|--output-separator -c": "text", "-t": "" },
      strict: true,
      examples: { "column ../outside/x": "path.outside", "column a.txt": "command.everyday" },
    },
    join: {
      operands: "read",
      flags: { "-t -e -o -j -1 -2 -a -v": "text" },
      strict: true,
      examples: { "join ../outside/x": "path.outside", "join a.txt": "command.everyday" },
    },
    cut: {
      operands: "read",
      flags: { "-d|--delimiter -f|--fields -c|--characters -b|--bytes --output-delimiter": "text" },
      strict: true,
      examples: { "cut ../outside/x": "path.outside", "cut -d / -f 2 a.txt": "command.everyday" },
    },
    paste: {
      operands: "read",
      flags: { "-d|--delimiters": "text", "-s": "" },
      strict: true,
      examples: { "paste ../outside/x": "path.outside", "paste -s -d / a.txt": "command.everyday" },
    },
    "fold fmt": {
      operands: "read",
      flags: { "-w|--width": "text" },
      strict: true,
      examples: { "fold ../outside/x": "path.outside", "fold a.txt": "command.everyday" },
    },
    "expand unexpand comm numfmt": {
      operands: "read",
      flags: { "--tabs --output-delimiter": "text" },
      strict: true,
      examples: { "expand ../outside/x": "path.outside", "expand a.txt": "command.everyday" },
    },
    "tr envsubst": {
      operands: "text",
      strict: true,
      examples: { "tr a b < a.txt": "command.everyday", "tr a b > ../outside/x": "path.outside" },
    },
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
      strict: "sort",
      examples: { "sort -o../outside/x README.md": "path.outside", "sort -t / -k 2 a.txt": "command.everyday" },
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
      strict: true,
      examples: { "shuf --out ../outside/x a.txt": "path.outside", "shuf a.txt": "command.everyday" },
    },
    uniq: {
      does: "printsLines",
      operands: "read write",
      flags: { "-f|--skip-fields -s|--skip-chars -w|--check-chars": "text", "-c -d -u -i": "" },
      strict: true,
      examples: { "uniq a.txt ../outside/x": "path.outside", "uniq a.txt": "command.everyday" },
    },
    od: {
      operands: "read",
      flags: { "-A -t -N -j": "text", "-w|--width": "text attached", "-c -x -b -v": "" },
      strict: true,
      examples: { "od ../outside/x": "path.outside", "od -An -tx1 -w16 a.txt": "command.everyday" },
    },
    "hexdump hd": {
      operands: "read",
      flags: { "-n -s -e": "text", "-f": "read", "-C": "" },
      strict: true,
      examples: { "hexdump ../outside/x": "path.outside", "hexdump a.txt": "command.everyday" },
    },
    "base64 base32 basenc": {
      operands: "read",
      flags: { "-w|--wrap": "text", "-o|--output": "write", "-d|--decode -D -i": "" },
      strict: true,
      examples: { "base64 -i a.txt -o ../outside/x": "path.outside", "base64 a.txt": "command.everyday" },
    },
    xxd: {
      does: "wordFlags",
      operands: "read write",
      flags: { "-l|-len -s|-seek -c|-cols -g|-groupsize -o -n|-name": "text joined", "-r -p -ps -i -b -u -e": "" },
      strict: true,
      examples: { "xxd a.txt ../outside/x": "path.outside", "xxd a.txt": "command.everyday" },
    },
    iconv: {
      operands: "read",
      flags: { "-f|--from-code -t|--to-code": "text", "-o|--output": "write" },
      strict: true,
      examples: { "iconv -o ../outside/x a.txt": "path.outside", "iconv a.txt": "command.everyday" },
    },
    wc: {
      does: "printsNumber",
      operands: "search",
      flags: { "--files0-from": "read", "-l -c -w -m -L": "" },
      strict: true,
      examples: { "wc ../outside/x": "path.outside", "wc a.txt": "command.everyday" },
    },
    "md5sum md5 sha1sum sha224sum sha256sum sha384sum sha512sum shasum b2sum b3sum xxhsum crc32 cksum sum": {
      operands: "search",
      flags: { "--algorithm": "text" },
      strict: "md5sum md5 sha1sum sha256sum sha512sum shasum b2sum cksum sum",
      examples: { "md5sum ../outside/x": "path.outside", "sha512sum a.txt": "command.everyday" },
    },
    "cloc tokei scc": {
      operands: "search",
      flags: { "--out|--report-file": "write" },
      strict: true,
      examples: { "cloc ../outside/x": "path.outside", "cloc src": "command.everyday" },
    },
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
      strict: true,
      examples: { "diff ../outside/x a.txt": "path.outside", "diff a.txt README.md": "command.everyday" },
    },
    sdiff: {
      operands: "read",
      flags: { "-I -w|--width": "text", "-o|--output": "write", "--diff-program": "launch" },
      strict: true,
      examples: { "sdiff -o ../outside/x a.txt a.txt": "path.outside", "sdiff a.txt": "command.everyday" },
    },
    diff3: {
      operands: "read",
      flags: { "-L|--label": "text", "--diff-program": "launch" },
      strict: true,
      examples: { "diff3 ../outside/x": "path.outside", "diff3 a.txt": "command.everyday" },
    },
    "cmp delta difft": {
      operands: "search",
      flags: { "--pager --diff-program": "launch" },
      strict: "cmp delta",
      examples: { "cmp ../outside/x": "path.outside", "delta a.txt list.txt": "command.everyday" },
    },
    xmllint: {
      does: "wordFlags",
      operands: "read",
      flags: { "--xpath": "text", "--output|-o": "write", "--shell": "unclear" },
      strict: true,
      examples: { "xmllint ../outside/x": "path.outside", "xmllint --noout a.xml": "command.everyday" },
    },
    "tldr cheat": { does: "local", operands: "text", examples: { "tldr rm": "command.local" } },
    "man info": {
      operands: "text",
      flags: {
        "-P|--pager": "launch",
        "-H|--html": "launch attached launcher",
        "-C": "read launcher",
        "-l|--local-file": { operands: "read" },
      },
      strict: true,
      examples: { "man shutdown": "command.everyday", "man -P reboot ls": "command.harm" },
    },
  });
