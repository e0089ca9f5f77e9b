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
    strict: true,
    examples: { "perl -e 'system q(rm -rf /)'": "command.risky-code", "perl a.txt": "command.script" },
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
    strict: true,
    examples: { "ruby bin/rails db:rollback STEP=3": "command.irreversible", "ruby -i fix.rb a.txt": "command.script" },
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
    strict: true,
    examples: { "php artisan migrate:reset": "command.irreversible", "php artisan optimize:clear": "command.script" },
  },
  "lua luajit Rscript julia tclsh elixir groovy": {
    operands: "script",
    flags: { "-e|--eval": { is: "code", operands: "mention" }, "-v|--version": { operands: "text" } },
    reader: readInterpreter,
    strict: true,
    examples: { "lua ../outside/x": "path.outside", "lua a.txt": "command.script" },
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
    strict: true,
    examples: { "expect -c 'spawn rm -rf /'": "command.harm", "expect a.txt": "command.script" },
  },
  "bundle|bundler": {
    subcommands: { "exec|e": { operands: "command", flags: { "--gemfile": "read" } }, "list show check info": {} },
    otherwise: { does: "install" },
    strict: true,
    examples: { "bundle exec rake db:reset": "command.irreversible", "bundle info x": "command.everyday" },
  },
  gem: {
    subcommands: {
      "list env which contents": {},
      build: { does: "writesHere", flags: { "-o|--output": "write" } },
      "push yank": { does: "network irreversible" },
      owner: { does: "network", flags: { "-a|--add -r|--remove": "text irreversible" } },
    },
    otherwise: { does: "install", flags: { "-i|--install-dir -n|--bindir": "write", "-s|--source": "address" } },
    strict: true,
    examples: { "gem owner app --remove me": "command.irreversible", "gem contents x": "command.everyday" },
  },
  "rspec phpunit pest phpstan psalm prove bats": {
    does: "writesHere",
    operands: "read",
    flags: { "-e --filter": "text", "-o|--out --log-junit --coverage-html --coverage-clover --coverage-xml": "write" },
    strict: true,
    examples: { "phpunit --log-junit ../outside/x": "path.outside", "rspec a.txt": "command.everyday" },
  },
  rubocop: {
    does: "writesHere",
    operands: "read",
    flags: { "-a|--autocorrect -A|--autocorrect-all -x|--fix-layout": { operands: "write" }, "-o|--out": "write" },
    strict: true,
    examples: { "rubocop -A ../outside": "path.outside", "rubocop a.txt": "command.everyday" },
  },
  "php-cs-fixer": {
    does: "writesHere",
    operands: "read write",
    flags: { "--dry-run": { operands: "read" } },
    strict: true,
    examples: { "php-cs-fixer ../outside/x": "path.outside", "php-cs-fixer a.txt": "command.everyday" },
  },
  composer: {
    subcommands: {
      "test validate show dump-autoload": { does: "writesHere" },
      "run|run-script": { does: "writesHere runsTasks" },
      "require remove update install": { does: "install" },
      exec: { operands: "command" },
      global: { subcommands: { show: { does: "local" } }, otherwise: { does: "global" } },
    },
    otherwise: { does: "install runsTasks" },
    strict: true,
    examples: { "composer exec reboot": "command.harm", "composer show": "command.everyday" },
  },
  "cpan cpanm luarocks": { does: "install", strict: true, examples: { "cpan JSON": "command.install" } },
});
