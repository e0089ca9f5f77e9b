// Shells, their plain builtins, and small programs that print something.
import type { Family } from "../calls/family.js";
import { readInterpreter, readShell } from "../readers/interpreters.js";
import { readDate, readEcho, readMktemp, readPathPart, readPwd, readTest, readTrue } from "../readers/printers.js";
import { allWith } from "./common.js";

export const shell = (): Family => ({
  "bash sh dash zsh ksh ash mksh rbash": {
    does: "namesChanges",
    operands: "rest",
    flags: {
      "-o +o -O +O": "text",
      "--rcfile --init-file": "read launcher",
      "-c -e -u -x -v -n -i -s -l|--login --noprofile --norc --posix +n +e +x +u +v": "",
    },
    reader: readShell,
  },
  cmd: { does: "unclear noFlags" },
  "fish csh tcsh pwsh powershell nu": {
    does: "unclear",
    operands: "script",
    flags: { "-c": "code" },
    reader: readInterpreter,
  },
  "enable fc bind complete compgen": { does: "unclear" },
  ...allWith("namesChanges", printers()),
});

const printers = (): Family => ({
  echo: { does: "noFlags", operands: "text", reader: readEcho },
  "true :": { does: "noFlags", operands: "text", reader: readTrue },
  "test [": { does: "noFlags", operands: "text", reader: readTest },
  pwd: { operands: "text", reader: readPwd },
  "basename dirname": { operands: "text", reader: readPathPart },
  mktemp: {
    does: "changesMore",
    operands: "text",
    flags: { "-p --suffix": "text", "--tmpdir": "text attached", "-d|--directory -t -u -q": "" },
    reader: readMktemp,
  },
  "date|gdate": {
    does: "printsName",
    operands: "text",
    flags: {
      "-d|--date -v --rfc-3339": "text",
      "-I|--iso-8601": "text attached",
      "-r|--reference": "look",
      "-f|--file": "read",
      "-s|--set": "text system",
      "-u|--utc -R -j": "",
    },
    reader: readDate,
  },
  "seq nproc getconf": { does: "printsNumber", operands: "text" },
  "id whoami uname": { does: "printsName", operands: "text" },
  hostname: { does: "printsName", operands: "text", flags: { "-F|--file": "read system" }, verbs: { "*": "system" } },
  printenv: { does: "printsEnvironment", operands: "text" },
  wait: { operands: "text", flags: { "-p": "text unclear" } },
  "false printf sleep yes expr bc factor cal jobs fg bg disown dirs times ulimit umask unalias help caller logout clear reset tput stty tty sync":
    { operands: "text" },
  history: { operands: "text", flags: { "-w -a": { operands: "write" }, "-r -n": { operands: "read" } } },
  "which type whereis whatis apropos locale groups logname who uptime uuidgen getopt": { operands: "text" },
  hash: { operands: "text", flags: { "-p": "text unclear" } },
});
