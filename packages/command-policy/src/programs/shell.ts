// Shells, their plain builtins, and programs that only run another.
import type { Family } from "../calls/family.js";
import { readInterpreter, readShell } from "../readers/interpreters.js";
import { readDate, readEcho, readMktemp, readPathPart, readPwd, readTest, readTrue } from "../readers/printers.js";
import { readEnv, readFlock, readJoinedCommand, readParallel, readXargs } from "../readers/wrappers.js";

export const shell = (): Family => ({
  "bash sh dash zsh ksh ash mksh rbash": {
    operands: "rest",
    flags: { "-o +o -O +O": "text", "--rcfile --init-file": "read launcher", "+n +e +x +u +v": "" },
    reader: readShell,
  },
  "fish csh tcsh pwsh powershell cmd nu": {
    does: "unclear",
    operands: "script",
    flags: { "-c": "code" },
    reader: readInterpreter,
  },
  echo: { does: "noFlags", operands: "text", reader: readEcho },
  "true :": { does: "noFlags", operands: "text", reader: readTrue },
  "test [": { does: "noFlags", operands: "text", reader: readTest },
  pwd: { operands: "text", reader: readPwd },
  "basename dirname": { operands: "text", reader: readPathPart },
  mktemp: {
    operands: "text",
    flags: { "-p --suffix": "text", "--tmpdir": "text attached", "-d|--directory": "" },
    reader: readMktemp,
  },
  date: {
    does: "printsNumber",
    operands: "text",
    flags: {
      "-d|--date": "text",
      "-I": "text attached",
      "-r|--reference": "look",
      "-f|--file": "read",
      "-s|--set": "text system",
    },
    reader: readDate,
  },
  "seq nproc id whoami uname arch hostname getconf": { does: "printsNumber", operands: "text" },
  wait: { operands: "text", flags: { "-p": "text unclear" } },
  "false printf sleep yes expr bc factor cal jobs fg bg disown dirs times ulimit umask unalias help history caller logout clear reset tput stty tty sync":
    { operands: "text" },
  "which type whereis whatis apropos printenv locale groups logname who uptime uuidgen getopt": { operands: "text" },
  hash: { operands: "text", flags: { "-p": "text unclear" } },
  "enable fc bind complete compgen": { does: "unclear" },

  env: {
    operands: "rest",
    flags: {
      "-i|--ignore-environment": "",
      "-u|--unset -a|--argv0": "text",
      "-C|--chdir": "folder",
      "-S|--split-string": "rest",
    },
    reader: readEnv,
  },
  exec: { operands: "command", flags: { "-a": "text" } },
  "nohup setsid command builtin busybox toybox unbuffer chronic caffeinate catchsegv fakeroot ccache sccache cross-env":
    { operands: "command" },
  "timeout|gtimeout": { operands: "text command", flags: { "-s|--signal -k|--kill-after": "text" } },
  nice: { operands: "command", flags: { "-n|--adjustment": "text" } },
  ionice: { operands: "command", flags: { "-c|--class -n|--classdata": "text", "-p|--pid": "text signal" } },
  "taskset chrt": { operands: "text command", flags: { "-p|--pid": "signal" } },
  stdbuf: { operands: "command", flags: { "-i|--input -o|--output -e|--error": "text" } },
  time: { operands: "command", flags: { "-o|--output": "write", "-f|--format": "text" } },
  "strace ltrace": {
    operands: "command",
    flags: { "-o|--output": "write", "-e -s -P -a": "text", "-E -u": "text unclear", "-p": "text signal" },
  },
  "valgrind xvfb-run prlimit": { operands: "command", flags: { "--log-file": "write", "-s|--server-args -n": "text" } },
  "proxychains proxychains4 torsocks": { does: "network", operands: "command", flags: { "-f": "read" } },
  "unshare setpriv firejail bwrap systemd-run": { does: "unclear", operands: "command" },
  flock: {
    operands: "text command",
    flags: { "-c|--command": "shell", "-w|--timeout|--wait -E": "text" },
    reader: readFlock,
  },
  script: { does: "unknown", operands: "write command", flags: { "-c|--command": "shell" } },
  watch: { operands: "rest", flags: { "-n|--interval": "text" }, reader: readJoinedCommand },
  hyperfine: {
    operands: "shell",
    flags: {
      "-p|--prepare -s|--setup -c|--cleanup": "shell",
      "-w|--warmup -r|--runs -m|--min-runs -M|--max-runs -n|--command-name": "text",
      "--export-json --export-csv --export-markdown": "write",
    },
  },
  xargs: {
    operands: "rest",
    flags: {
      "-I -J -n|--max-args -P|--max-procs -L -s|--max-chars -E -d|--delimiter": "text",
      "-i|--replace -l -e": "text attached",
      "-a|--arg-file": "read",
      "-0|--null": "",
    },
    reader: readXargs,
  },
  parallel: {
    operands: "rest",
    flags: { "-j|--jobs -n -N": "text", "-S|--sshlogin -I -a --colsep": "text unclear" },
    reader: readParallel,
  },
  dotenv: { operands: "command", flags: { "-e -f": "load", "-v": "text unclear", "-p": "text credential" } },
  "tmux screen": { does: "unclear" },
});
