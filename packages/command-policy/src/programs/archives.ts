import type { Family } from "../calls/family.js";
import { readTar, readUnzip, readZip } from "../readers/archives.js";
import { readCompressor } from "../readers/file-tools.js";

export const archives = (): Family => ({
  "tar|gtar|bsdtar": {
    operands: "text",
    flags: {
      "-c|--create -x|--extract|--get -t|--list -r|--append -u|--update -O|--to-stdout -P|--absolute-names --remove-files":
        "",
      "-f|--file -C|--directory -T|--files-from --exclude --strip-components --owner --group --mode --mtime -b -H -N -K -L -V":
        "text",
      "--transform|--xform --checkpoint": "text attached",
      "-X|--exclude-from": "read",
      "-g|--listed-incremental --index-file": "write",
      "-I|--use-compress-program --to-command -F|--info-script|--new-volume-script --rsh-command --rmt-command":
        "launch",
      "--checkpoint-action": "text",
    },
    reader: readTar,
  },
  zip: {
    operands: "text",
    flags: {
      "-x|--exclude -i|--include -P": "text",
      "-O|--out -b": "write",
      "-m|--move": "",
      "-TT|--unzip-command": "launch",
    },
    reader: readZip,
  },
  unzip: { operands: "read mention", flags: { "-d -x -P": "text" }, reader: readUnzip },
  zipinfo: { operands: "read text" },
  "gzip gunzip pigz bzip2 bunzip2 xz unxz zstd unzstd lz4 brotli": {
    operands: "text",
    flags: { "-c|--stdout -k|--keep -l|--list -t|--test": "", "-o|--output": "write", "-S|--suffix -T": "text" },
    reader: readCompressor,
  },
  "7z|7za|7zz": {
    does: "wordFlags",
    flags: { "-o": "write attached" },
    subcommands: {
      "a u": { operands: "write bundle" },
      "x e": { does: "writesHere", operands: "read mention" },
      "l t": { operands: "read" },
      d: { operands: "write text" },
    },
  },
  jar: {
    operands: "text",
    flags: {
      "-c|--create -x|--extract -t|--list -u|--update": "",
      "-f|--file -C -e|--main-class": "text",
      "-m|--manifest": "read",
    },
    reader: readTar,
  },
  "python:zipfile python:tarfile": {
    flags: {
      "-l|--list -t|--test": { operands: "read" },
      "-e|--extract": { is: "writesHere", operands: "read write" },
      "-c|--create": { operands: "write bundle" },
    },
  },
  cpio: { does: "unclear" },
});
