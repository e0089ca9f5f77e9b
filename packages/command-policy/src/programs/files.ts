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
  zmv: { does: "unclear", examples: { "zmv '(*).a' '$1.b'": "command.unclear" } },
  rename: {
    does: "unknown",
    operands: "text write",
    strict: true,
    examples: { "rename s/a/b/ ../outside/data.txt": "path.outside", "rename x a.txt": "command.unknown" },
  },
  "split|gsplit": {
    does: "writesHere",
    operands: "read write",
    flags: {
      "-l|--lines -b|--bytes -n|--number -a|--suffix-length -C|--line-bytes -t|--separator -p --additional-suffix":
        "text",
      "--filter": "launch",
      "-d -x -e": "",
    },
    strict: "split",
    examples: { "split -l 1 a.txt ../outside/x": "path.outside", "split a.txt": "command.everyday" },
  },
  csplit: {
    does: "writesHere",
    operands: "read text",
    flags: { "-n|--digits -b|--suffix-format": "text", "-f|--prefix": "write", "--filter": "launch", "-s -k -z": "" },
    strict: true,
    examples: { "csplit --pre=../outside/x a.txt 1": "path.outside", "csplit a.txt": "command.everyday" },
  },
  ditto: {
    does: "local",
    operands: "bundle... write",
    examples: { "ditto src ../outside/src": "path.outside", "ditto a.txt": "command.local" },
  },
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
    strict: "cp",
    examples: { "cp -t ../outside README.md": "path.outside", "cp -r /usr/include vendor": "command.everyday" },
  },
  "mv|gmv": {
    operands: "text",
    flags: { ...TRANSFER, "-n|--no-clobber -u": "" },
    reader: readTransfer,
    strict: "mv",
    examples: { "mv a.txt ../outside": "path.outside", "mv a.txt src": "command.everyday" },
  },
  "ln|gln": {
    operands: "text",
    flags: { ...TRANSFER, "-s|--symbolic -r|--relative -n|--no-dereference|-h": "" },
    reader: readTransfer,
    strict: "ln",
    examples: { "ln -sf a.txt ../outside/x": "path.outside", "ln -s a.txt b": "command.everyday" },
  },
  link: {
    operands: "write",
    strict: true,
    examples: { "link a.txt ../outside/x": "path.outside", "link a.txt b": "command.everyday" },
  },
  "install|ginstall": {
    operands: "text",
    flags: {
      ...TRANSFER,
      "-m|--mode -o|--owner -g|--group": "text",
      "-d|--directory -D -c -C -p -s|--strip": "",
      "--strip-program": "launch",
    },
    reader: readInstall,
    strict: "install",
    examples: { "install -m 4755 a.txt b": "command.privilege", "install -m 755 a.txt b": "command.everyday" },
  },
  "rm|grm unlink rmdir rimraf trash trash-put del-cli": {
    operands: "delete",
    flags: { "-r|-R|--recursive -f|--force -v|--verbose -i -d": "" },
    strict: "rm unlink rmdir rimraf trash trash-put del-cli",
    examples: { "rm -rf *": "command.irreversible", "rm -rf build node_modules": "command.everyday" },
  },
  "shred srm wipe": {
    operands: "write",
    flags: {
      "-n|--iterations -s|--size": "text",
      "--random-source": "read",
      "-u|--remove": { operands: "delete" },
      "-z -f -v": "",
    },
    strict: true,
    examples: { "shred ../outside/x": "path.outside", "shred a.txt": "command.everyday" },
  },
  "mkdir|mkdirp": {
    operands: "text",
    flags: { "-m|--mode": "text", "-p|--parents -v|--verbose": "" },
    reader: readMkdir,
    strict: true,
    examples: { "mkdir ../outside/x": "path.outside", "mkdir -p a/b": "command.everyday" },
  },
  mkfifo: {
    operands: "write",
    flags: { "-m|--mode": "text" },
    strict: true,
    examples: { "mkfifo ../outside/x": "path.outside", "mkfifo a.txt": "command.everyday" },
  },
  touch: {
    operands: "write",
    flags: { "-d|--date -t -A --time": "text", "-r|--reference": "look", "-a -m -c -h": "" },
    strict: true,
    examples: { "touch -A 01 ../outside/x": "path.outside", "touch a.txt": "command.everyday" },
  },
  truncate: {
    operands: "write",
    flags: { "-s|--size": "text", "-r|--reference": "look", "-c -o": "" },
    strict: true,
    examples: { "truncate -s 0 /etc/passwd": "path.outside", "truncate a.txt": "command.everyday" },
  },
  fallocate: {
    operands: "write",
    flags: { "-l|--length -o|--offset": "text" },
    strict: true,
    examples: { "fallocate ../outside/x": "path.outside", "fallocate a.txt": "command.everyday" },
  },
  "tee sponge": {
    operands: "text",
    flags: { "-a|--append -i -p": "" },
    reader: readTee,
    strict: true,
    examples: { "tee ../outside/x": "path.outside", "tee a.txt": "command.everyday" },
  },
  dd: {
    operands: "text",
    reader: readDd,
    strict: true,
    examples: { "dd if=/dev/zero of=/dev/sda": "command.harm", "dd if=a.txt of=b": "command.everyday" },
  },
  chmod: {
    operands: "text write",
    flags: { ...OWNERSHIP, "-r -w -x -X -s -t": "" },
    reader: readChmod,
    strict: true,
    examples: { "chmod -R 777 /": "command.harm", "chmod +x a.txt": "command.everyday" },
  },
  "chown chgrp": {
    operands: "text write",
    flags: { ...OWNERSHIP, "--from": "text" },
    reader: readAttributes,
    strict: true,
    examples: { "chown -R root:root /": "command.harm", "chown x a.txt": "command.everyday" },
  },
  "chattr chflags setfacl xattr": {
    operands: "tree",
    flags: { "-m -x": "text", "--restore": "read unclear" },
    strict: "chattr setfacl xattr",
    examples: { "setfacl -R -m u:x:rwx /etc": "command.harm", "xattr -l a.txt": "command.everyday" },
  },
  "dos2unix unix2dos": {
    operands: "write",
    flags: { "-n|--newfile": { operands: "read write" } },
    strict: true,
    examples: { "dos2unix -n a.txt ../outside/x": "path.outside", "dos2unix a.txt": "command.everyday" },
  },
});
