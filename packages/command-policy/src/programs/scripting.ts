// Interpreters other than Python and Node, with their tools.
import type { Family } from "../calls/family.js";
import { readInterpreter } from "../readers/interpreters.js";
import { readPerl } from "../readers/perl.js";

export const scripting = (): Family => ({
  perl: {
    operands: "script",
    flags: {
      "-e|-E": { is: "text", operands: "text" },
      "-i -F -C": "text attached",
      "-M|-m": "text attached",
      "-I": "text",
      "-n -p -l -a -w -0 -7": "",
      "-c": { operands: "read" },
      "-v|--version -V": { operands: "text" },
    },
    reader: readPerl,
  },
  ruby: {
    operands: "script",
    flags: {
      "-e": { is: "code", operands: "mention" },
      "-I -r": "text",
      "-C": "folder",
      "-S": "command",
      "-i": "text attached",
      "-c": { operands: "read" },
      "-v|--version": { operands: "script" },
    },
    // -i edits the files that follow the code or the script.
    reader: (call) => {
      const found = readInterpreter(call);
      if (call.has("-i")) for (const word of call.has("-e") ? call.operands : call.args.rest) call.use(word, "write");
      return found;
    },
  },
  php: {
    operands: "script",
    flags: {
      "-r": { is: "code", operands: "mention" },
      "-d": "text",
      "-f": { is: "script", operands: "mention" },
      "-l -v|--version -m -i": { operands: "read" },
      "-S": { is: "text network", operands: "read" },
    },
    reader: readInterpreter,
  },
  "lua luajit Rscript julia tclsh osascript elixir groovy": {
    operands: "script",
    flags: { "-e|--eval": { is: "code", operands: "mention" }, "-v|--version": { operands: "text" } },
    reader: readInterpreter,
  },
  expect: {
    operands: "script",
    flags: { "-c -e": { is: "code", operands: "script" }, "-v|--version": { operands: "text" } },
    reader: (call) => {
      const found = readInterpreter(call);
      for (const [, command = ""] of [...call.values("-c"), call.scope.stdin].join("\n").matchAll(/\bspawn ([^;\n]+)/g))
        call.analyseShell(command);
      return found;
    },
  },
  "bundle|bundler": {
    workspaceScript: true,
    subcommands: { "exec|e": { operands: "command", flags: { "--gemfile": "read" } }, "list show check info": {} },
    otherwise: { does: "install" },
  },
  gem: {
    subcommands: {
      "list env which contents": {},
      build: { does: "writesHere", flags: { "-o|--output": "write" } },
      "push yank": { does: "network irreversible" },
      owner: { does: "network", flags: { "-a|--add -r|--remove": "text irreversible" } },
    },
    otherwise: { does: "install", flags: { "-i|--install-dir -n|--bindir": "write", "-s|--source": "address" } },
  },
  "rspec phpunit pest phpstan psalm prove bats": {
    does: "writesHere",
    operands: "read",
    flags: { "-e --filter": "text", "-o|--out --log-junit --coverage-html --coverage-clover --coverage-xml": "write" },
  },
  rubocop: {
    does: "writesHere",
    operands: "read",
    flags: { "-a|--autocorrect -A|--autocorrect-all -x|--fix-layout": { operands: "write" }, "-o|--out": "write" },
  },
  "php-cs-fixer": { does: "writesHere", operands: "read write", flags: { "--dry-run": { operands: "read" } } },
  composer: {
    subcommands: {
      "test validate show dump-autoload": { does: "writesHere" },
      "run|run-script": { does: "writesHere runsTasks" },
      "require remove update install": { does: "install" },
      exec: { operands: "command" },
      global: { subcommands: { show: { does: "local" } }, otherwise: { does: "global" } },
    },
    otherwise: { does: "install runsTasks" },
  },
  "cpan cpanm luarocks": { does: "install" },
});
