// Programs that copy, change or remove files.
import type { Family } from "../calls/family.js";
import { readAttributes, readChmod, readDd, readInstall, readMkdir, readTransfer } from "../readers/file-tools.js";
import { readTee } from "../readers/printers.js";
import { allWith } from "./common.js";

const TRANSFER = {
  "-t|--target-directory": "text",
  "-T|--no-target-directory -f|--force -v|--verbose -i|--interactive": "",
  // A backup may be numbered, so its name depends on what is there.
  "-b": "changesMore",
  "--backup": "text attached changesMore",
  "-S|--suffix": "text changesMore",
};
const OWNERSHIP = {
  "-R|--recursive": { operands: "text tree" },
  "--reference": { is: "look", operands: "tree" },
  "-v|--verbose -f|--silent -c|--changes -h": "",
};

export const files = (): Family => ({
  ...allWith("namesChanges", namedFiles()),
  // The patterns of zsh's own renamer are expanded by it, and not by the shell.
  zmv: { does: "unclear" },
  rename: { does: "unknown", operands: "text write" },
  "split|gsplit": {
    does: "writesHere",
    operands: "read write",
    flags: {
      "-l|--lines -b|--bytes -n|--number -a|--suffix-length -C|--line-bytes -t|--separator -p --additional-suffix":
        "text",
      "--filter": "launch",
      "-d -x -e": "",
    },
  },
  csplit: {
    does: "writesHere",
    operands: "read text",
    flags: { "-n|--digits -b|--suffix-format": "text", "-f|--prefix": "write", "--filter": "launch", "-s -k -z": "" },
  },
  ditto: { does: "local", operands: "bundle... write" },
});

const namedFiles = (): Family => ({
  "cp|gcp": {
    operands: "text",
    flags: {
      ...TRANSFER,
      "--sparse --no-preserve": "text",
      "-s|--symbolic-link -l|--link -r|-R|--recursive -a|--archive -p -n|--no-clobber -u -L -P -H -d -x --parents --remove-destination":
        "",
    },
    reader: readTransfer,
  },
  "mv|gmv": { operands: "text", flags: { ...TRANSFER, "-n|--no-clobber -u": "" }, reader: readTransfer },
  "ln|gln": {
    operands: "text",
    flags: { ...TRANSFER, "-s|--symbolic -r|--relative -n|--no-dereference|-h": "" },
    reader: readTransfer,
  },
  link: { operands: "write" },
  "install|ginstall": {
    operands: "text",
    flags: {
      ...TRANSFER,
      "-m|--mode -o|--owner -g|--group": "text",
      "-d|--directory -D -c -C -p -s|--strip": "",
      "--strip-program": "launch",
    },
    reader: readInstall,
  },
  "rm|grm unlink rmdir rimraf trash trash-put del-cli": {
    operands: "delete",
    flags: { "-r|-R|--recursive -f|--force -v|--verbose -i -d": "" },
  },
  "shred srm wipe": {
    operands: "write",
    flags: {
      "-n|--iterations -s|--size": "text",
      "--random-source": "read",
      "-u|--remove": { operands: "delete" },
      "-z -f -v": "",
    },
  },
  "mkdir|mkdirp": {
    operands: "text",
    flags: { "-m|--mode": "text", "-p|--parents -v|--verbose": "" },
    reader: readMkdir,
  },
  mkfifo: { operands: "write", flags: { "-m|--mode": "text" } },
  touch: {
    operands: "write",
    flags: { "-d|--date -t -A --time": "text", "-r|--reference": "look", "-a -m -c -h": "" },
  },
  truncate: { operands: "write", flags: { "-s|--size": "text", "-r|--reference": "look", "-c -o": "" } },
  fallocate: { operands: "write", flags: { "-l|--length -o|--offset": "text" } },
  "tee sponge": { operands: "text", flags: { "-a|--append -i -p": "" }, reader: readTee },
  dd: { operands: "text", reader: readDd },
  chmod: { operands: "text write", flags: { ...OWNERSHIP, "-r -w -x -X -s -t": "" }, reader: readChmod },
  "chown chgrp": { operands: "text write", flags: { ...OWNERSHIP, "--from": "text" }, reader: readAttributes },
  "chattr chflags setfacl xattr": { operands: "tree", flags: { "-m -x": "text", "--restore": "read unclear" } },
  "dos2unix unix2dos": { operands: "write", flags: { "-n|--newfile": { operands: "read write" } } },
});
