// Programs that list files, or tell of their names and sizes.
import type { Family } from "../calls/family.js";
import { readFd, readFind } from "../readers/find.js";
import { readLs } from "../readers/listings.js";
import { readRealpath } from "../readers/printers.js";
import { allWith } from "./common.js";

export const listings = (): Family =>
  allWith("namesChanges", {
    "ls|gls": {
      does: "orHere",
      operands: "look",
      reader: readLs,
      flags: {
        "-I|--ignore --hide --width --sort --time --time-style --block-size --quoting-style --tabsize": "text",
        "-a|--all -A|--almost-all -1 -h -t -r -R -S -F -p -i -s -n -U -v -G": "",
        "--color": "text attached",
        "-l -d|--directory": { operands: "entry" },
        "-L|--dereference -H|--dereference-command-line --dereference-command-line-symlink-to-dir": "dereferences",
        // Another format cancels -l.
        "-C -x -m": "dereferences",
        "--format": "text dereferences",
      },
      strict: "ls",
      examples: { "ls ..": "path.outside", "ls /opt/homebrew/Cellar": "command.everyday" },
    },
    "dir exa eza lsd": {
      does: "orHere",
      operands: "look",
      reader: readLs,
      flags: { "-I|--ignore|--ignore-glob --sort": "text" },
      strict: true,
      examples: { "dir ../outside/x": "path.outside", "eza -l": "command.everyday" },
    },
    tree: {
      does: "orHere",
      operands: "look",
      flags: { "-L -I -P --filelimit --charset": "text", "-o": "write", "-a -d -f": "" },
      strict: true,
      examples: { "tree -o ../outside/x": "path.outside", "tree a.txt": "command.everyday" },
    },
    "du dust": {
      does: "orHere",
      operands: "entry",
      flags: {
        "-d|--max-depth --exclude --threshold --block-size": "text",
        "--files0-from -X|--exclude-from": "read",
        "-L|--dereference -H|-D|--dereference-args": "dereferences",
        "-s -h -a -c -k -m": "",
      },
      strict: true,
      examples: { "du ../outside/x": "path.outside", dust: "command.everyday" },
    },
    df: { operands: "text", strict: true, examples: { "df -h /": "command.everyday" } },
    "stat|gstat": {
      operands: "entry",
      flags: { "-c|--format --printf": "text", "-L|--dereference": "dereferences" },
      strict: "stat",
      examples: { "stat ../outside/x": "path.outside", "stat -f %z a.txt": "command.everyday" },
    },
    "realpath|grealpath": {
      operands: "look",
      reader: readRealpath,
      strict: "realpath",
      examples: { "realpath ../outside/x": "path.outside", "realpath a.txt": "command.everyday" },
    },
    "readlink|greadlink": {
      operands: "entry",
      flags: { "-f|--canonicalize -e|--canonicalize-existing -m|--canonicalize-missing": "dereferences" },
      reader: readRealpath,
      strict: "readlink",
      examples: { "readlink ../outside/x": "path.outside", "readlink a.txt": "command.everyday" },
    },
    "lsattr getfacl namei": {
      operands: "look",
      strict: true,
      examples: { "lsattr ../outside/x": "path.outside", "getfacl a.txt": "command.everyday" },
    },
    file: {
      operands: "search",
      flags: { "-f|--files-from -m|--magic-file": "read", "-C|--compile": "writesHere changesMore" },
      strict: true,
      examples: { "file ../outside/x": "path.outside", "file a.txt": "command.everyday" },
    },
    "find|gfind": {
      does: "noFlags",
      operands: "text",
      reader: readFind,
      strict: true,
      examples: { "find / -delete": "command.harm", "find . -name '*.pyc' -delete": "command.everyday" },
    },
    "fd|fdfind": {
      does: "orHere",
      operands: "text look",
      flags: {
        "-e|--extension -t|--type -E|--exclude -d|--max-depth --min-depth -S|--size -j|--threads -c|--color --max-results --changed-within --changed-before":
          "text",
        "-x|--exec -X|--exec-batch": "rest",
        "-H|--hidden -u|--unrestricted -I|--no-ignore -i -s -g|--glob -F -a -p -0": "",
        "--search-path --base-directory": "look unclear",
      },
      reader: readFd,
      strict: true,
      examples: { "fd x ../outside/x": "path.outside", "fd x a.txt": "command.everyday" },
    },
  });
