// Programs that only run another.
import type { BuiltinSpec, Family } from "../calls/family.js";
import {
  readArch,
  readEntr,
  readEnv,
  readFlock,
  readJoinedCommand,
  readParallel,
  readXargs,
} from "../readers/wrappers.js";
import { allWith } from "./common.js";

const wraps = (flags: BuiltinSpec["flags"], operands = "command"): BuiltinSpec => ({ operands, flags });

export const wrappers = (): Family => ({
  ...allWith("namesChanges", plainWrappers()),
  ...allWith("local", rarerWrappers()),
  "strace ltrace": {
    ...wraps({
      "-o|--output": "write",
      "-e -s -P -a -b -I -O -S -X": "text",
      "-E -u": "text unclear",
      "-p": "text signal",
      "-f -c -t -T -y -q": "",
    }),
    strict: true,
    examples: { "strace reboot": "command.harm", "strace ls": "command.everyday" },
  },
  valgrind: {
    ...wraps({ "--log-file --xml-file": "write attached", "-q -v -s": "" }),
    strict: true,
    examples: { "valgrind reboot": "command.harm", "valgrind ls": "command.everyday" },
  },
  "xvfb-run": {
    ...wraps({
      "-s|--server-args -n|--server-num -p -w|--wait": "text",
      "-e|--error-file -f|--auth-file": "write",
      "-a|--auto-servernum": "",
    }),
    strict: true,
    examples: { "xvfb-run reboot": "command.harm", "xvfb-run -a -e /dev/null npm test": "command.everyday" },
  },
  "ccache sccache": {
    ...wraps({}),
    strict: true,
    examples: { "ccache reboot": "command.harm", "ccache ls": "command.everyday" },
  },
  "proxychains proxychains4 torsocks": {
    does: "network",
    ...wraps({ "-f": "read", "-q": "" }),
    strict: true,
    examples: { "proxychains reboot": "command.harm", "proxychains ls": "command.network" },
  },
  "unshare setpriv firejail bwrap systemd-run sandbox-exec": {
    does: "unclear",
    operands: "command",
    strict: "unshare setpriv firejail bwrap systemd-run",
    examples: { "unshare reboot": "command.harm", "unshare ls": "command.unclear" },
  },
  script: {
    does: "unknown",
    ...wraps({ "-c|--command": "shell", "-q -a -e -f": "" }, "write command"),
    strict: true,
    examples: { "script log reboot": "command.harm", "script log ls": "command.unknown" },
  },
  hyperfine: {
    operands: "shell",
    flags: {
      "-p|--prepare -s|--setup -c|--cleanup -C|--conclude --reference": "shell",
      "-w|--warmup -r|--runs -m|--min-runs -M|--max-runs -n|--command-name -u|--time-unit --style": "text",
      "-L|--parameter-list": "text text unclear",
      "--export-json --export-csv --export-markdown --export-asciidoc --export-orgmode": "write",
    },
    strict: true,
    examples: { "hyperfine reboot": "command.harm", "hyperfine ls": "command.everyday" },
  },
  entr: {
    does: "unknown",
    operands: "rest",
    flags: { "-s -r -c -d -n -p -z -a": "" },
    reader: readEntr,
    examples: { "entr reboot": "command.harm", "entr ls": "command.unknown" },
  },
  watchexec: {
    does: "unknown",
    operands: "rest",
    flags: {
      "-e|--exts -w|--watch -i|--ignore -f|--filter -d|--debounce": "text",
      "--workdir": "folder",
      "-r|--restart": "",
    },
    reader: readJoinedCommand,
    examples: { "watchexec git clean -fdx": "command.irreversible", "watchexec ls": "command.unknown" },
  },
});

const plainWrappers = (): Family => ({
  "env|genv": {
    operands: "rest",
    flags: {
      "-i|--ignore-environment -0|--null -v|--debug": "",
      "-u|--unset -a|--argv0": "text",
      "-P": "text launcher",
      "-C|--chdir": "folder",
      "-S|--split-string": "rest",
    },
    reader: readEnv,
    strict: "env",
    examples: { "env -i nice -n 5 rm -rf /": "command.harm", "env -u CI npm test": "command.everyday" },
  },
  exec: {
    ...wraps({ "-a": "text", "-c -l": "" }),
    strict: true,
    examples: { "exec reboot": "command.harm", "exec ls": "command.everyday" },
  },
  "nohup setsid": {
    does: "changesMore",
    ...wraps({ "-f|--fork -w|--wait": "" }),
    strict: true,
    examples: { "nohup reboot": "command.harm", "nohup ls": "command.everyday" },
  },
  "command builtin busybox toybox unbuffer chronic catchsegv fakeroot prlimit cross-env": {
    ...wraps({}),
    strict: true,
    examples: { "chronic git push --force": "command.irreversible", "command ls": "command.everyday" },
  },
  caffeinate: {
    ...wraps({ "-t -w": "text", "-d -i -m -s -u": "" }),
    strict: true,
    examples: {
      "caffeinate -w 1 git clean -fd": "command.irreversible",
      "caffeinate -t 100 npm test": "command.everyday",
    },
  },
  arch: {
    does: "wordFlags",
    ...wraps({ "-arch -d": "text", "-e": "setting", "-arm64 -arm64e -x86_64 -x86_64h -i386 -32 -64 -c": "" }),
    reader: readArch,
    strict: true,
    examples: { "arch -x86_64 git reset --hard": "command.irreversible", "arch -arm64 npm test": "command.everyday" },
  },
  "timeout|gtimeout": {
    ...wraps(
      { "-s|--signal -k|--kill-after": "text", "--foreground --preserve-status -v|--verbose": "" },
      "text command",
    ),
    strict: true,
    examples: { "timeout 1 reboot": "command.harm", "timeout -k 1 5 npm test": "command.everyday" },
  },
  nice: {
    ...wraps({ "-n|--adjustment": "text", "-0 -1 -2 -3 -4 -5 -6 -7 -8 -9": "" }),
    strict: true,
    examples: { "nice reboot": "command.harm", "nice -n 5 make": "command.everyday" },
  },
  ionice: {
    ...wraps({ "-c|--class -n|--classdata": "text", "-p|--pid": "text signal", "-t": "" }),
    strict: true,
    examples: { "ionice reboot": "command.harm", "ionice ls": "command.everyday" },
  },
  "taskset chrt": {
    ...wraps({ "-p|--pid": "signal", "-c|--cpu-list -a -f -r -o -b -i": "" }, "text command"),
    strict: true,
    examples: { "taskset 1 reboot": "command.harm", "taskset 1 ls": "command.everyday" },
  },
  stdbuf: {
    ...wraps({ "-i|--input -o|--output -e|--error": "text" }),
    strict: true,
    examples: { "stdbuf reboot": "command.harm", "stdbuf ls": "command.everyday" },
  },
  "time|gtime": {
    ...wraps({ "-o|--output": "write", "-f|--format": "text", "-p -v|--verbose -l -a -h": "" }),
    strict: "time",
    examples: { "time reboot": "command.harm", "time -p npm test": "command.everyday" },
  },
  flock: {
    ...wraps(
      { "-c|--command": "shell", "-w|--timeout|--wait -E": "text", "-n|--nonblock -x -s -u -o": "" },
      "text command",
    ),
    reader: readFlock,
    strict: true,
    examples: { "flock lock reboot": "command.harm", "flock lock ls": "command.everyday" },
  },
  watch: {
    operands: "rest",
    flags: { "-n|--interval -q|--equexit": "text", "-d|--differences": "text attached", "-t -g -e -c -x -b -p": "" },
    reader: readJoinedCommand,
    strict: true,
    examples: { "watch reboot": "command.harm", "watch ls": "command.everyday" },
  },
  "xargs|gxargs": {
    operands: "rest",
    flags: {
      "-I -J -R -S -n|--max-args -P|--max-procs -L -s|--max-chars -E -d|--delimiter --process-slot-var": "text",
      "-i|--replace -l|--max-lines -e|--eof": "text attached",
      "-a|--arg-file": "read",
      "-0|--null -r|--no-run-if-empty -t|--verbose -p -o -x": "",
    },
    reader: readXargs,
    strict: "xargs",
    examples: { "echo ../outside | xargs rm -r": "path.outside", "echo build | xargs rm -r": "command.everyday" },
  },
  parallel: {
    operands: "rest",
    flags: {
      "-j|--jobs|-P -n -N --halt --timeout --delay --retries": "text",
      "--joblog --results": "write",
      "-S|--sshlogin -I -a --colsep --wd|--workdir": "text unclear",
      "-k|--keep-order -0|--null --bar --tag --line-buffer": "",
    },
    reader: readParallel,
    strict: true,
    examples: { "parallel rm ::: ../outside/x": "path.outside", "parallel gzip ::: a.txt": "command.everyday" },
  },
  dotenv: {
    ...wraps({ "-e -f": "load", "-v": "text unclear", "-p": "text credential" }),
    strict: true,
    examples: { "dotenv reboot": "command.harm", "dotenv ls": "command.everyday" },
  },
});

const rarerWrappers = (): Family => ({
  "setarch faketime": {
    ...wraps({ "-R -f -m": "" }, "text command"),
    examples: { "setarch i386 reboot": "command.harm", "setarch i386 ls": "command.local" },
  },
  numactl: {
    ...wraps({ "-N|--cpunodebind -m|--membind -C|--physcpubind -i|--interleave": "text" }),
    examples: { "numactl reboot": "command.harm", "numactl ls": "command.local" },
  },
  "eatmydata dbus-run-session ts-node-dev winpty rlwrap": {
    ...wraps({}),
    examples: { "eatmydata reboot": "command.harm", "eatmydata ls": "command.local" },
  },
  xcrun: {
    does: "wordFlags",
    ...wraps({
      "--sdk --toolchain": "text",
      "-f|--find": { operands: "text" },
      "--show-sdk-path --show-sdk-version": "",
    }),
    examples: { "xcrun simctl erase all": "command.irreversible", "xcrun --show-sdk-path": "command.local" },
  },
});
