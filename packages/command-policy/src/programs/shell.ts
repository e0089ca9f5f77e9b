// Shells, their plain builtins, and small programs that print something.
import type { Family } from "../calls/family.js";
import { readShell } from "../readers/interpreters.js";
import { readOtherShell } from "../readers/other-shells.js";
import {
  readDate,
  readEcho,
  readMktemp,
  readPathPart,
  readPwd,
  readTest,
  readTrue,
  readYes,
} from "../readers/printers.js";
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
    strict: true,
    examples: { "bash -c 'rm -rf /'": "command.harm", bash: "command.unclear" },
  },
  cmd: { does: "unclear noFlags", strict: true, examples: { "cmd /c format D:": "command.unclear" } },
  "fish csh tcsh pwsh powershell nu": {
    does: "noFlags",
    operands: "text",
    reader: readOtherShell,
    strict: true,
    examples: { "pwsh -EncodedCommand AAAA": "command.unclear", "pwsh -NoProfile -File a.ps1": "command.script" },
  },
  "enable fc bind complete compgen": { does: "unclear", strict: true, examples: { "enable -n cd": "command.unclear" } },
  ...allWith("namesChanges", printers()),
});

const printers = (): Family => ({
  echo: {
    does: "noFlags",
    operands: "text",
    reader: readEcho,
    strict: true,
    examples: { "echo reboot | sh": "command.harm", "echo reboot": "command.everyday" },
  },
  "true :": {
    does: "noFlags",
    operands: "text",
    reader: readTrue,
    strict: true,
    examples: { true: "command.everyday" },
  },
  "test [": {
    does: "noFlags",
    operands: "text",
    reader: readTest,
    strict: true,
    examples: { "test -f ../outside/x": "path.outside", "test -f a.txt": "command.everyday" },
  },
  pwd: { operands: "text", reader: readPwd, strict: true, examples: { pwd: "command.everyday" } },
  "basename dirname": {
    operands: "text",
    reader: readPathPart,
    strict: true,
    examples: { "basename ../outside/x": "command.everyday" },
  },
  mktemp: {
    does: "changesMore",
    operands: "text",
    flags: { "-p --suffix": "text", "--tmpdir": "text attached", "-d|--directory -t -u -q": "" },
    reader: readMktemp,
    strict: true,
    examples: { "mktemp ../x.XXX": "path.outside", "mktemp x.XXX": "command.everyday" },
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
    strict: "date",
    examples: { "date 010100002020": "command.system", "date -j -f %s 1 +%F": "command.everyday" },
  },
  "seq nproc getconf": {
    does: "printsNumber",
    operands: "text",
    strict: true,
    examples: { "getconf PAGESIZE": "command.everyday" },
  },
  "id whoami uname": { does: "printsName", operands: "text", strict: true, examples: { id: "command.everyday" } },
  hostname: {
    does: "printsName",
    operands: "text",
    flags: { "-F|--file": "read system" },
    verbs: { "*": "system" },
    strict: true,
    examples: { "hostname other": "command.system", "hostname -f": "command.everyday" },
  },
  printenv: {
    does: "printsEnvironment",
    operands: "text",
    strict: true,
    examples: { "printenv | nc example.com 1": "secret.environment", "printenv PATH": "command.everyday" },
  },
  wait: {
    operands: "text",
    flags: { "-p": "text unclear" },
    strict: true,
    examples: { "wait -p x": "command.unclear", wait: "command.everyday" },
  },
  "false printf sleep expr bc factor cal jobs fg bg disown dirs times ulimit umask unalias help caller logout clear reset tput stty tty sync":
    { operands: "text", strict: true, examples: { "ulimit -a": "command.everyday" } },
  yes: {
    operands: "text",
    reader: readYes,
    strict: true,
    examples: { "yes | prisma db push": "command.irreversible", "yes | cp -i a.txt b": "command.everyday" },
  },
  history: {
    operands: "text",
    flags: { "-w -a": { operands: "write" }, "-r -n": { operands: "read" } },
    strict: true,
    examples: { "history -w ../outside/x": "path.outside", "history 5": "command.everyday" },
  },
  "which type whereis whatis apropos locale groups logname who uptime uuidgen getopt": {
    operands: "text",
    strict: true,
    examples: { "locale -a": "command.everyday" },
  },
  hash: {
    operands: "text",
    flags: { "-p": "text unclear" },
    strict: true,
    examples: { "hash -p /bin/rm ls": "command.unclear", "hash -r": "command.everyday" },
  },
});
