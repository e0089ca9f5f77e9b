// Programs that list, copy, change or remove files.
import type { Family } from "../calls/family.js";
import {
  readAttributes,
  readChmod,
  readDd,
  readInstall,
  readMkdir,
  readRemoteCopy,
  readTransfer,
} from "../readers/file-tools.js";
import { readFd, readFind } from "../readers/find.js";
import { readLs } from "../readers/listings.js";
import { readRealpath, readTee } from "../readers/printers.js";

const TARGET = { "-t|--target-directory|--target -S|--suffix": "text", "-T|--no-target-directory": "" };
const LISTING = { "-I|--ignore --hide -w|--width --sort --time-style --block-size": "text" };

export const files = (): Family => ({
  ls: {
    does: "orHere",
    operands: "look",
    reader: readLs,
    flags: {
      ...LISTING,
      "-l -d|--directory": { operands: "entry" },
      "-L|--dereference -H|--dereference-command-line --dereference-command-line-symlink-to-dir": "dereferences",
      // Another format cancels -l.
      "-C -x -m": "dereferences",
      "--format": "text dereferences",
    },
  },
  "dir exa eza lsd": { does: "orHere", operands: "look", reader: readLs, flags: LISTING },
  tree: { does: "orHere", operands: "look", flags: { "-L -I -P --filelimit --charset": "text", "-o": "write" } },
  "du dust": {
    does: "orHere",
    operands: "entry",
    flags: {
      "-d|--max-depth --exclude -t|--threshold -B": "text",
      "--files0-from": "read",
      "-L|--dereference -H|-D|--dereference-args": "dereferences",
    },
  },
  df: { operands: "text" },
  stat: { operands: "entry", flags: { "-c|--format --printf": "text", "-L|--dereference": "dereferences" } },
  realpath: { operands: "look", reader: readRealpath },
  readlink: {
    operands: "entry",
    flags: { "-f|--canonicalize -e|--canonicalize-existing -m|--canonicalize-missing": "dereferences" },
    reader: readRealpath,
  },
  "lsattr getfacl namei": { operands: "look" },
  file: { operands: "search", flags: { "-f|--files-from -m": "read" } },
  "find|gfind": { does: "noFlags", operands: "text", reader: readFind },
  "fd|fdfind": {
    does: "orHere",
    operands: "text look",
    flags: {
      "-e|--extension -t|--type -E|--exclude -d|--max-depth -S|--size --changed-within --changed-before": "text",
      "-x|--exec -X|--exec-batch": "rest",
      "-H|--hidden -u|--unrestricted": "",
      "--search-path --base-directory": "look unclear",
    },
    reader: readFd,
  },

  cp: { operands: "text", flags: { ...TARGET, "-s|--symbolic-link -l|--link": "" }, reader: readTransfer },
  mv: { operands: "text", flags: TARGET, reader: readTransfer },
  ln: {
    operands: "text",
    flags: { ...TARGET, "-s|--symbolic -r|--relative -n|--no-dereference": "" },
    reader: readTransfer,
  },
  link: { operands: "write" },
  install: {
    operands: "text",
    flags: { ...TARGET, "-m|--mode -o|--owner -g|--group": "text", "-d|--directory": "", "--strip-program": "launch" },
    reader: readInstall,
  },
  rsync: {
    operands: "text",
    flags: {
      "-e|--rsh": "launch",
      "--rsync-path": "text launcher",
      "--exclude --include -f|--filter --chmod --chown --port --bwlimit --timeout --max-size --suffix": "text",
      "--exclude-from --include-from --link-dest": "read",
      "--files-from": "read unclear",
      "--password-file": "load",
      "--log-file --backup-dir -T|--temp-dir --write-batch": "write",
      "-n|--dry-run": "dryRun",
    },
    reader: readRemoteCopy,
  },
  "rm unlink rmdir rimraf trash trash-put del-cli": {
    operands: "delete",
    flags: { "-r|-R|--recursive -f|--force": "" },
  },
  "shred srm wipe": {
    operands: "write",
    flags: { "-n|--iterations -s|--size": "text", "-u|--remove": { operands: "delete" } },
  },
  "mkdir|mkdirp": {
    operands: "text",
    flags: { "-m|--mode": "text", "-p|--parents -v|--verbose": "" },
    reader: readMkdir,
  },
  mkfifo: { operands: "write", flags: { "-m|--mode": "text" } },
  touch: { operands: "write", flags: { "-d|--date -t": "text", "-r|--reference": "look" } },
  "truncate fallocate": { operands: "write", flags: { "-s|--size -l|--length -o": "text", "-r|--reference": "look" } },
  "tee sponge": { operands: "text", flags: { "-a|--append": "" }, reader: readTee },
  dd: { operands: "text", reader: readDd },
  chmod: {
    operands: "text write",
    flags: { "-R|--recursive": { operands: "text tree" }, "--reference": { is: "look", operands: "tree" } },
    reader: readChmod,
  },
  "chown chgrp": {
    operands: "text write",
    flags: { "-R|--recursive": { operands: "text tree" }, "--reference": { is: "look", operands: "tree" } },
    reader: readAttributes,
  },
  "chattr setfacl xattr": { operands: "tree", flags: { "-m -x": "text" } },
  rename: { does: "unknown", operands: "text write" },
  "split csplit": {
    does: "writesHere",
    operands: "read write",
    flags: { "-l -b -n -a -C": "text", "-f|--prefix": "write", "--filter": "launch" },
  },
  "dos2unix unix2dos": { operands: "write" },
});
