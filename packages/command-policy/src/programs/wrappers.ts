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
  "strace ltrace": wraps({
    "-o|--output": "write",
    "-e -s -P -a -b -I -O -S -X": "text",
    "-E -u": "text unclear",
    "-p": "text signal",
    "-f -c -t -T -y -q": "",
  }),
  valgrind: wraps({ "--log-file --xml-file": "write attached", "-q -v -s": "" }),
  "xvfb-run": wraps({
    "-s|--server-args -n|--server-num -p -w|--wait": "text",
    "-e|--error-file -f|--auth-file": "write",
    "-a|--auto-servernum": "",
  }),
  "ccache sccache": wraps({}),
  "proxychains proxychains4 torsocks": { does: "network", ...wraps({ "-f": "read", "-q": "" }) },
  "unshare setpriv firejail bwrap systemd-run sandbox-exec": { does: "unclear", operands: "command" },
  script: { does: "unknown", ...wraps({ "-c|--command": "shell", "-q -a -e -f": "" }, "write command") },
  hyperfine: {
    operands: "shell",
    flags: {
      "-p|--prepare -s|--setup -c|--cleanup -C|--conclude --reference": "shell",
      "-w|--warmup -r|--runs -m|--min-runs -M|--max-runs -n|--command-name -u|--time-unit --style": "text",
      "-L|--parameter-list": "text text unclear",
      "--export-json --export-csv --export-markdown --export-asciidoc --export-orgmode": "write",
    },
  },
  entr: { does: "unknown", operands: "rest", flags: { "-s -r -c -d -n -p -z -a": "" }, reader: readEntr },
  watchexec: {
    does: "unknown",
    operands: "rest",
    flags: {
      "-e|--exts -w|--watch -i|--ignore -f|--filter -d|--debounce": "text",
      "--workdir": "folder",
      "-r|--restart": "",
    },
    reader: readJoinedCommand,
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
  },
  exec: wraps({ "-a": "text", "-c -l": "" }),
  "nohup setsid": { does: "changesMore", ...wraps({ "-f|--fork -w|--wait": "" }) },
  "command builtin busybox toybox unbuffer chronic catchsegv fakeroot prlimit cross-env": wraps({}),
  caffeinate: wraps({ "-t -w": "text", "-d -i -m -s -u": "" }),
  arch: {
    does: "wordFlags",
    ...wraps({ "-arch -d": "text", "-e": "setting", "-arm64 -arm64e -x86_64 -x86_64h -i386 -32 -64 -c": "" }),
    reader: readArch,
  },
  "timeout|gtimeout": wraps(
    { "-s|--signal -k|--kill-after": "text", "--foreground --preserve-status -v|--verbose": "" },
    "text command",
  ),
  nice: wraps({ "-n|--adjustment": "text", "-0 -1 -2 -3 -4 -5 -6 -7 -8 -9": "" }),
  ionice: wraps({ "-c|--class -n|--classdata": "text", "-p|--pid": "text signal", "-t": "" }),
  "taskset chrt": wraps({ "-p|--pid": "signal", "-c|--cpu-list -a -f -r -o -b -i": "" }, "text command"),
  stdbuf: wraps({ "-i|--input -o|--output -e|--error": "text" }),
  "time|gtime": wraps({ "-o|--output": "write", "-f|--format": "text", "-p -v|--verbose -l -a -h": "" }),
  flock: {
    ...wraps(
      { "-c|--command": "shell", "-w|--timeout|--wait -E": "text", "-n|--nonblock -x -s -u -o": "" },
      "text command",
    ),
    reader: readFlock,
  },
  watch: {
    operands: "rest",
    flags: { "-n|--interval -q|--equexit": "text", "-d|--differences": "text attached", "-t -g -e -c -x -b -p": "" },
    reader: readJoinedCommand,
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
  },
  dotenv: wraps({ "-e -f": "load", "-v": "text unclear", "-p": "text credential" }),
});

const rarerWrappers = (): Family => ({
  "setarch faketime": wraps({ "-R -f -m": "" }, "text command"),
  numactl: wraps({ "-N|--cpunodebind -m|--membind -C|--physcpubind -i|--interleave": "text" }),
  "eatmydata dbus-run-session ts-node-dev winpty rlwrap": wraps({}),
  xcrun: {
    does: "wordFlags",
    ...wraps({
      "--sdk --toolchain": "text",
      "-f|--find": { operands: "text" },
      "--show-sdk-path --show-sdk-version": "",
    }),
  },
});
