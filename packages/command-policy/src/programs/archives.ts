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
    strict: true,
    examples: { "tar xf a.tar -C ../outside": "path.outside", "tar czf a.tgz /usr/share": "command.everyday" },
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
    strict: true,
    examples: {
      "zip -n .png ../outside/x.zip a.txt": "path.outside",
      "zip -r -9 out.zip src -x '*.map'": "command.everyday",
    },
  },
  unzip: {
    does: "namesChanges",
    operands: "read mention",
    flags: { "-d -x -P": "text", "-:": "unclear", "-l -t -p -v -Z -z -c -q -o -n -j": "" },
    reader: readUnzip,
    strict: true,
    examples: { "unzip -P pw x.zip -d ../outside": "path.outside", "unzip -l out.zip": "command.everyday" },
  },
  zipinfo: {
    does: "namesChanges",
    operands: "read text",
    strict: true,
    examples: { "zipinfo ../outside/x": "path.outside", "zipinfo x.zip": "command.everyday" },
  },
  "gzip gunzip pigz": {
    does: "namesChanges",
    operands: "text",
    flags: { ...COMPRESSOR, ...SUFFIX, ...RECURSIVE, "-N|--name": "changesMore", "-n": "" },
    reader: readCompressor,
    strict: true,
    examples: { "gzip -r ../outside": "path.outside", "gzip a.txt": "command.everyday" },
  },
  "bzip2 bunzip2": {
    does: "namesChanges",
    operands: "text",
    flags: COMPRESSOR,
    reader: readCompressor,
    strict: true,
    examples: { "bzip2 ../outside/x": "path.outside", "bzip2 a.txt": "command.everyday" },
  },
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
    strict: true,
    examples: { "xz ../outside/x": "path.outside", "xz a.txt": "command.everyday" },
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
    strict: true,
    examples: { "zstd a.txt -o ../outside/x": "path.outside", "zstd a.txt": "command.everyday" },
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
    strict: true,
    examples: { "7z x a.7z -o../outside": "path.outside", "7z l x.7z": "command.everyday" },
  },
  unrar: {
    does: "local",
    subcommands: { "x e": { does: "writesHere", operands: "read write" }, "l t v": { operands: "read" } },
    examples: { "unrar x a.rar ../outside/": "path.outside", "unrar x a.txt": "command.local" },
  },
  jar: {
    operands: "text",
    flags: {
      "-c|--create -x|--extract -t|--list -u|--update": "",
      "-f|--file -C -e|--main-class": "text",
      "-m|--manifest": "read",
    },
    reader: readTar,
    strict: true,
    examples: { "jar cf ../outside/a.jar src": "path.outside", "jar cf a.jar src": "command.everyday" },
  },
  "python:zipfile python:tarfile": {
    flags: {
      "-l|--list -t|--test": { operands: "read" },
      "-e|--extract": { is: "writesHere", operands: "read write" },
      "-c|--create": { operands: "write bundle" },
    },
    strict: true,
    examples: {
      "python -m zipfile -e a.zip ../outside": "path.outside",
      "python -m zipfile -l a.zip": "command.everyday",
    },
  },
  "cpio pax": {
    does: "unclear",
    strict: "cpio",
    examples: { "cpio -i -D ../outside": "path.outside", cpio: "command.unclear" },
  },
});
