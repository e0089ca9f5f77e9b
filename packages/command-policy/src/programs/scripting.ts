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
      "-c": { operands: "read" },
      "-v|--version": { operands: "script" },
    },
    reader: readInterpreter,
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
  "lua luajit Rscript julia tclsh osascript elixir groovy expect": {
    operands: "script",
    flags: { "-e|--eval": { is: "code", operands: "mention" }, "-v|--version": { operands: "text" } },
    reader: readInterpreter,
  },
  "bundle|bundler": {
    subcommands: { exec: { operands: "command" }, "list show check info": {} },
    otherwise: { does: "install" },
  },
  gem: {
    subcommands: { "list env which build contents": {}, "push yank": { does: "network irreversible" } },
    otherwise: { does: "install" },
  },
  "rake rails": {
    does: "writesHere",
    verbs: {
      "db:drop* db:reset db:purge* db:truncate_all release": "irreversible",
      runner: "inline",
      "credentials:show": "credential",
    },
  },
  "rspec rubocop phpunit pest phpstan psalm php-cs-fixer prove bats": {
    does: "writesHere",
    operands: "read",
    flags: { "-e --filter": "text" },
  },
  composer: {
    subcommands: {
      "test run|run-script validate show dump-autoload": { does: "writesHere" },
      exec: { operands: "command" },
    },
    otherwise: { does: "install" },
  },
  "cpan cpanm luarocks": { does: "install" },
});
