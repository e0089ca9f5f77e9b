import type { BuiltinSpec, Family } from "../calls/family.js";
import { readInterpreter, readPackageRunner, readScriptOrTool, readSourceOrAddress } from "../readers/interpreters.js";

const local: BuiltinSpec = { does: "readsHere" };
const runsScript: BuiltinSpec = { does: "writesHere" };
const packageRunner: BuiltinSpec = {
  does: "runner",
  operands: "rest",
  flags: { "-p|--package": "text", "-c|--call": "shell" },
  reader: readPackageRunner,
};

const MANAGER_FLAGS = {
  "--prefix -C|--dir --cwd": "folder",
  "--workspace -F|--filter --registry --tag --loglevel --reporter --access --otp": "text",
  "--userconfig": "load",
  "--script-shell": "launch",
  "--node-options": "text launcher",
  "--dry-run": "dryRun",
};

const managerCommands = (): Record<string, BuiltinSpec> => ({
  "run|run-script|rum|urn test|t|tst start stop restart": runsScript,
  "ls|list|ll|la why|explain root bin prefix help query fund licenses": local,
  "pkg version pack": { does: "writesHere", flags: { "--pack-destination": "write", "-m|--message": "text" } },
  "install|i|add|in|isntall ci|clean-install install-test|it uninstall|remove|rm|un|r update|up|upgrade link|ln unlink rebuild|rb dedupe prune import fetch global":
    { does: "install writesHere" },
  "view|info|show|v outdated audit search ping whoami doctor login|adduser logout": { does: "network" },
  "publish unpublish deprecate": { does: "network irreversible" },
  "owner access dist-tag team org": { does: "network", verbs: { "rm remove revoke destroy": "irreversible" } },
  token: { does: "credential" },
  "create|init": { does: "writesHere", verbs: { "*": "runner" } },
  "config|c": {
    subcommands: { "get list|ls": { operands: "text", verbs: { "*_auth* *oken* *assword*": "credential" } } },
    otherwise: { does: "system" },
  },
  "cache store": { subcommands: { "ls dir path status verify": {} }, otherwise: { does: "install" } },
  dlx: packageRunner,
});

const scriptOrTool: BuiltinSpec = { does: "writesHere", operands: "rest", reader: readScriptOrTool };

const NODE_FLAGS = {
  "-e|--eval -p|--print -pe": { is: "code", operands: "mention" },
  "-r|--require --import --loader|--experimental-loader": "preload",
  "--env-file --env-file-if-exists": "load",
  "-v|--version -h|--help": { operands: "text" },
  "-c|--check --test": { is: "readsHere", operands: "read" },
  "--run": { is: "text writesHere", operands: "mention" },
  "--input-type -C|--conditions --test-name-pattern --test-reporter --title -P|--project --tsconfig": "text",
  "--test-reporter-destination --redirect-warnings --cpu-prof-dir": "write",
};

const TEST_FLAGS = {
  "-t|--testNamePattern -g|--grep --testPathPattern --testPathPatterns --reporter --project": "text",
  "--outputFile --coverageDirectory --output": "write",
};

export const javascript = (): Family => ({
  "node|nodejs ts-node babel-node vite-node": { operands: "script", flags: NODE_FLAGS, reader: readInterpreter },
  tsx: {
    flags: NODE_FLAGS,
    subcommands: { watch: { operands: "script" } },
    otherwise: { operands: "script", reader: readInterpreter },
  },
  "npx|pnpx|bunx": packageRunner,
  npm: { flags: { ...MANAGER_FLAGS, "-w": "text" }, subcommands: { ...managerCommands(), "exec|x": packageRunner } },
  "pnpm yarn": {
    flags: MANAGER_FLAGS,
    subcommands: {
      ...managerCommands(),
      "run|run-script": scriptOrTool,
      exec: { operands: "command", flags: { "-c|--shell-mode": { operands: "shell" } } },
      workspace: { operands: "text rest", reader: readScriptOrTool },
      "workspaces recursive": {
        does: "writesHere",
        verbs: { publish: "network irreversible", "add install up update remove": "install", "exec dlx": "unclear" },
      },
      npm: { does: "network", verbs: { publish: "irreversible" } },
      "set self-update env setup plugin": { does: "install" },
    },
    otherwise: scriptOrTool,
  },
  bun: {
    flags: { ...MANAGER_FLAGS, ...NODE_FLAGS },
    subcommands: {
      ...managerCommands(),
      x: packageRunner,
      exec: { operands: "shell" },
      run: { does: "readsHere", operands: "script" },
      build: { does: "writesHere", operands: "read", flags: { "--outdir --outfile": "write" } },
      pm: local,
    },
    otherwise: { does: "readsHere", operands: "script" },
  },
  deno: {
    flags: { "--env-file": "load attached", "-c|--config": "read" },
    subcommands: {
      "run serve": { operands: "rest", reader: readSourceOrAddress },
      "test bench check lint fmt doc info coverage compile": { does: "writesHere", operands: "read" },
      task: runsScript,
      eval: { operands: "code mention" },
      "install add remove cache upgrade": { does: "install" },
      publish: { does: "network irreversible" },
    },
  },
  "corepack nvm fnm volta n": { subcommands: { "ls list current use which": {} }, otherwise: { does: "install" } },
  "tsc tsgo vue-tsc": {
    does: "wordFlags writesHere",
    operands: "read",
    flags: { "-p|--project": "read", "--outDir --outFile --declarationDir": "write" },
  },
  "jest vitest mocha ava tap jasmine karma uvu": { does: "writesHere", operands: "read", flags: TEST_FLAGS },
  "playwright cypress": {
    subcommands: { "install install-deps": { does: "install" } },
    otherwise: { does: "writesHere", operands: "read", flags: TEST_FLAGS },
  },
  "nyc c8": {
    subcommands: { "report check-coverage merge": runsScript },
    otherwise: { operands: "command" },
    flags: { "-r|--reporter -x|--exclude -n|--include": "text" },
  },
  "eslint prettier biome oxlint stylelint standard xo dprint": {
    does: "readsHere",
    operands: "search",
    flags: {
      "--fix --write|-w --apply": { operands: "write" },
      "--rule --ext --ignore-pattern --parser --format": "text",
      "-o|--output-file": "write",
    },
  },
  "vite webpack rollup rolldown esbuild tsup tsdown parcel swc babel terser postcss tailwindcss sass lessc typedoc next nuxt astro remix svelte-kit svelte-check ng react-scripts storybook gulp grunt knip madge depcheck publint attw tsd":
    {
      does: "writesHere",
      flags: { "-o|--output --outdir|--outDir|--out-dir --outfile|--out-file --output-path": "write" },
      verbs: { "deploy add": "network" },
    },
  "turbo nx lerna rush changeset": {
    does: "writesHere",
    flags: { "--filter|-F -t|--target -p|--projects": "text", "--dry-run": "dryRun" },
    verbs: { "publish release": "network irreversible", "login link bootstrap": "network", exec: "unclear" },
  },
  "semantic-release release-it np vsce": { does: "network irreversible", flags: { "--dry-run": "dryRun" } },
  nodemon: { operands: "script", flags: { "-x|--exec": "launch", "-w|--watch -e|--ext": "text" } },
  concurrently: { operands: "shell", flags: { "-n|--names -c": "text" } },
  "prisma drizzle-kit knex sequelize typeorm": {
    does: "writesHere",
    flags: { "--force-reset --accept-data-loss": "irreversible" },
    verbs: {
      "reset drop *:drop *:rollback *:undo*": "irreversible",
      "db migrate* push pull db:* migration:r*": "network",
    },
  },
});
