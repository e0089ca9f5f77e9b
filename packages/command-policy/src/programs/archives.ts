import type { Family } from "../calls/family.js";
import { readCompressor, readTar, readUnzip, readZip } from "../readers/archives.js";

const COMPRESSOR = {
  "-c|--stdout|--to-stdout -k|--keep -l|--list -t|--test -d|--decompress|--uncompress -f|--force -q -v -0 -1 -2 -3 -4 -5 -6 -7 -8 -9":
    "",
};
const SUFFIX = { "-S|--suffix": "text" };
/** What these change depends on what the folder or the archive holds. */
const RECURSIVE = { "-r|--recursive": { is: "changesMore", operands: "tree" } };

export const archives = (): Family => ({
  "tar|gtar|bsdtar": {
    does: "namesChanges",
    operands: "text",
    // -H, -L and -s take a value in one of GNU's and BSD's tar and not in the other, so they are left out.
    flags: {
      "-c|--create -t|--list -r|--append -u|--update -A|--catenate|--concatenate -d|--diff|--compare --delete -O|--to-stdout -P|--absolute-names --remove-files -z|--gzip -j|--bzip2 -J|--xz --zstd -a -v|--verbose -p -k -m -h --sparse --xattrs":
        "",
      "-x|--extract|--get": "changesMore",
      "-f|--file -C|--directory -T|--files-from --exclude --strip-components --owner --group --mode --mtime --sort --format -b|--blocking-factor -N|--newer -K|--starting-file -V|--label --transform|--xform --checkpoint-action":
        "text",
      "--checkpoint": "text attached",
      "-X|--exclude-from --group-map --owner-map": "read",
      "--add-file": "bundle",
      "-g|--listed-incremental --index-file --volno-file": "write",
      "--one-top-level": "write attached",
      "-I|--use-compress-program --to-command -F|--info-script|--new-volume-script --rsh-command --rmt-command":
        "launch",
    },
    reader: readTar,
  },
  zip: {
    does: "namesChanges",
    operands: "text",
    flags: {
      "-x|--exclude -i|--include -P|--password -n|--suffixes -t|--from-date -tt -Z|--compression-method": "text",
      "-s|--split-size": "text changesMore",
      "-O|--out -b -lf": "write",
      "-m|--move -r -q -j -y -X -u -@ -0 -1 -6 -9": "",
      "-TT|--unzip-command": "launch",
    },
    reader: readZip,
  },
  unzip: {
    does: "namesChanges",
    operands: "read mention",
    flags: { "-d -x -P": "text", "-:": "unclear", "-l -t -p -v -Z -z -c -q -o -n -j": "" },
    reader: readUnzip,
  },
  zipinfo: { does: "namesChanges", operands: "read text" },
  "gzip gunzip pigz": {
    does: "namesChanges",
    operands: "text",
    flags: { ...COMPRESSOR, ...SUFFIX, ...RECURSIVE, "-N|--name": "changesMore", "-n": "" },
    reader: readCompressor,
  },
  "bzip2 bunzip2": { does: "namesChanges", operands: "text", flags: COMPRESSOR, reader: readCompressor },
  "xz unxz": {
    does: "namesChanges",
    operands: "text",
    flags: {
      ...COMPRESSOR,
      ...SUFFIX,
      "-T|--threads -C|--check": "text",
      "-F|--format": "text changesMore",
      "--files --files0": "read attached unclear",
    },
    reader: readCompressor,
  },
  "zstd unzstd lz4 brotli": {
    operands: "text",
    flags: {
      ...COMPRESSOR,
      ...RECURSIVE,
      "-o|--output --output-dir-flat --output-dir-mirror": "write",
      "-T": "text attached",
      "-D": "read",
    },
    reader: readCompressor,
  },
  "7z|7za|7zz": {
    does: "wordFlags",
    flags: { "-o": "write attached", "-sdel": { operands: "write delete" }, "-spf": "unclear" },
    subcommands: {
      "a u": { operands: "write bundle" },
      "x e": { does: "writesHere", operands: "read mention" },
      "l t": { operands: "read" },
      d: { operands: "write text" },
    },
  },
  unrar: {
    does: "local",
    subcommands: { "x e": { does: "writesHere", operands: "read write" }, "l t v": { operands: "read" } },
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
  "cpio pax": { does: "unclear" },
});
