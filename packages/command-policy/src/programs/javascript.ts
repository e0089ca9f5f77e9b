// JavaScript's runtimes, and its tools for testing, checking and bundling.
import type { Family } from "../calls/family.js";
import { readInterpreter, readSourceOrAddress } from "../readers/interpreters.js";
import { readPackageScript } from "../readers/package-scripts.js";
import { readConcurrently } from "../readers/packages.js";
import { builds, installs, publishes } from "./common.js";

export const NODE_FLAGS = {
  "-e|--eval -p|--print -pe": { is: "code", operands: "mention" },
  "-r|--require --import --loader|--experimental-loader": "preload",
  "--env-file --env-file-if-exists": "load",
  "-v|--version -h|--help": { operands: "text" },
  "-c|--check --test": { is: "readsHere", operands: "read" },
  "--run": { is: "text writesHere", operands: "mention" },
  "--input-type -C|--conditions --test-name-pattern --test-reporter --title -P|--project --tsconfig --watch-path":
    "text",
  "--test-reporter-destination --redirect-warnings --cpu-prof-dir --heap-prof-dir --diagnostic-dir": "write",
  "--watch --inspect --inspect-brk --no-warnings --trace-warnings --enable-source-maps --expose-gc --experimental-vm-modules --experimental-strip-types":
    "",
};

const TEST_FLAGS = {
  "-t|--testNamePattern -g|--grep --testPathPattern --testPathPatterns --testPathIgnorePatterns --coveragePathIgnorePatterns --modulePathIgnorePatterns --transformIgnorePatterns --watchPathIgnorePatterns --reporter --project":
    "text",
  "--outputFile --coverageDirectory --output": "write",
};

const BUNDLER_FLAGS = {
  "-o|--output --outdir|--outDir|--out-dir --outfile|--out-file --output-path --metafile": "write",
  "--base --public-path --public-url --base-href": "text",
};

const ONLINE_VERBS = { "deploy add": "network" };

export const javascript = (): Family => ({
  "node|nodejs ts-node babel-node vite-node": {
    operands: "script",
    flags: NODE_FLAGS,
    reader: readInterpreter,
    strict: true,
    examples: { "node ace migration:fresh": "command.irreversible", "node build/out.js --verbose": "command.script" },
  },
  tsx: {
    flags: NODE_FLAGS,
    subcommands: { watch: { operands: "script" } },
    otherwise: { operands: "script", reader: readInterpreter },
    strict: true,
    examples: { "tsx watch ../outside/x": "path.outside", "tsx watch a.txt": "command.script" },
  },
  deno: {
    flags: { "--env-file": "load attached", "-c|--config": "read", "-A|--allow-all": "" },
    subcommands: {
      "run serve": { operands: "rest", reader: readSourceOrAddress },
      "test bench check lint doc info coverage compile": {
        does: "writesHere",
        operands: "read",
        flags: { "-o|--output": "write" },
      },
      fmt: { does: "writesHere", operands: "write", flags: { "--check": { operands: "read" } } },
      task: { does: "writesHere runsTasks", reader: readPackageScript },
      eval: { operands: "code mention" },
      "install add remove uninstall cache upgrade": { ...installs, flags: { "-g|--global": "global" } },
      publish: publishes,
    },
    strict: true,
    examples: { "deno publish": "command.irreversible", "deno lint": "command.everyday" },
  },
  "tsc tsgo vue-tsc": {
    does: "wordFlags writesHere",
    operands: "read",
    flags: {
      "-p|--project": "read",
      "--outDir --outFile --declarationDir --tsBuildInfoFile --generateTrace": "write",
      "--noEmit -b|--build": "",
    },
    strict: true,
    examples: { "tsc --declarationDir ../outside": "path.outside", "tsc a.txt": "command.everyday" },
  },
  "jest vitest mocha ava tap jasmine karma uvu": {
    does: "writesHere",
    operands: "read",
    flags: TEST_FLAGS,
    strict: true,
    examples: { "jest --coverageDirectory=../outside": "path.outside", "vitest run -t /api/users": "command.everyday" },
  },
  "playwright cypress": {
    subcommands: { "install install-deps": installs },
    otherwise: { does: "writesHere", operands: "read", flags: TEST_FLAGS },
    strict: true,
    examples: { "playwright ../outside/x": "path.outside", "playwright a.txt": "command.everyday" },
  },
  "nyc c8": {
    subcommands: { "report check-coverage merge": builds },
    otherwise: { operands: "command" },
    flags: { "-r|--reporter -x|--exclude -n|--include": "text" },
    strict: true,
    examples: { "nyc reboot": "command.harm", "nyc report": "command.everyday" },
  },
  "eslint prettier biome oxlint stylelint standard xo dprint": {
    does: "readsHere",
    operands: "search",
    flags: {
      "--fix --write|-w --apply --apply-unsafe": { operands: "write" },
      "--rule --ext --ignore-pattern --parser --format": "text",
      "-o|--output-file --cache-location": "write",
      "--check --cache": "",
    },
    strict: true,
    examples: { "eslint -o ../outside/x src": "path.outside", "eslint a.txt": "command.everyday" },
  },
  "vite webpack esbuild tsdown parcel terser typedoc next nuxt astro remix svelte-kit svelte-check ng react-scripts storybook gulp grunt knip madge depcheck publint attw tsd tailwindcss":
    {
      does: "writesHere",
      flags: BUNDLER_FLAGS,
      verbs: ONLINE_VERBS,
      strict: true,
      examples: {
        "esbuild src/app.ts --metafile=../outside/x": "path.outside",
        "vite build --base /app/": "command.everyday",
      },
    },
  "rollup rolldown tsup swc babel postcss": {
    does: "writesHere",
    flags: { ...BUNDLER_FLAGS, "-d|--dir --file": "write" },
    verbs: ONLINE_VERBS,
    strict: true,
    examples: { "babel src -d ../outside": "path.outside", "rollup deploy": "command.network" },
  },
  "sass lessc": {
    does: "writesHere",
    operands: "mention write",
    flags: { "-I|--load-path -s|--style": "text" },
    verbs: ONLINE_VERBS,
    strict: true,
    examples: { "sass a.scss ../outside/x": "path.outside", "sass a.scss a.css": "command.everyday" },
  },
  nodemon: {
    operands: "script",
    flags: { "-x|--exec": "launch", "-w|--watch -e|--ext -i|--ignore": "text" },
    strict: true,
    examples: { "nodemon ../outside/x": "path.outside", "nodemon a.txt": "command.script" },
  },
  concurrently: {
    operands: "text",
    reader: readConcurrently,
    flags: { "-n|--names -c|--prefix-colors -p|--prefix -s|--success": "text", "-k": "" },
    strict: true,
    examples: {
      "concurrently ls 'git reset --hard'": "command.irreversible",
      "concurrently ls pwd": "command.everyday",
    },
  },
});
