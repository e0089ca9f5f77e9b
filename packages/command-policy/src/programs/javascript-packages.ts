// npm, pnpm, yarn and bun, and the tools that run their scripts.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { readPackageRunner, readScriptOrTool, readToolOrProgram } from "../readers/package-runners.js";
import { readEachScript, readPackageScript } from "../readers/package-scripts.js";
import {
  readLink,
  readManifestChange,
  readPackageInstall,
  readRecursive,
  readVersionChange,
} from "../readers/packages.js";
import { readJoinedCommand } from "../readers/wrappers.js";
import { destroysRemotely, installs, localQuery, usesNetwork } from "./common.js";
import { NODE_FLAGS } from "./javascript.js";

const looks: BuiltinSpec = { does: "readsHere namesChanges" };
const runsScript: BuiltinSpec = { does: "writesHere", reader: readPackageScript };
const scriptOrTool: BuiltinSpec = { does: "writesHere", operands: "rest", reader: readScriptOrTool };
const packageRunner: BuiltinSpec = {
  does: "runner",
  operands: "rest",
  flags: {
    "-p|--package -w|--workspace": "text",
    "-c|--call": "shell",
    "--registry": "address",
    "-y|--yes -q|--quiet --no-install --no --offline --prefer-offline --bun": "",
  },
  reader: readPackageRunner,
};

const MANAGER_FLAGS = {
  "--prefix -C|--dir --cwd": "folder",
  "-F|--filter --tag --loglevel --reporter --access --otp --location": "text",
  "--registry": "address",
  "--proxy --https-proxy": "address network",
  "--userconfig": "load",
  "--script-shell": "launch",
  "--node-options": "text launcher",
  "--dry-run": "dryRun",
  "-g|--global -s|--silent --if-present --json --workspaces": "",
};
const INSTALL_FLAGS = {
  "-g|--global": "global",
  "--frozen-lockfile --immutable": "fromLockfile",
  "--omit --include": "text",
  "--modules-folder --cache|--cache-folder|--cache-dir --store-dir": "write",
  "-D|--save-dev|--dev -E|--save-exact --save --no-save --force --legacy-peer-deps --ignore-scripts --no-audit --no-fund -p|--production":
    "",
};

const installer: BuiltinSpec = { does: "install writesHere", flags: INSTALL_FLAGS, reader: readPackageInstall };

/** npm takes any start of a command's name that no other command has. */
function abbreviated(name: string, shortest: number): string {
  return Array.from({ length: name.length - shortest + 1 }, (_, cut) => name.slice(0, name.length - cut)).join("|");
}

const managerCommands = (): Family => ({
  "run|run-script|rum|urn test|t|tst start stop restart": runsScript,
  "ls|list|ll|la why|explain root bin prefix help query fund licenses": looks,
  pkg: {
    does: "writesHere namesChanges",
    flags: { "--workspace|-w": "text changesMore", "--workspaces -r": "changesMore" },
    reader: readManifestChange,
  },
  version: { does: "writesHere", flags: { "-m|--message --preid": "text" }, reader: readVersionChange },
  pack: { does: "writesHere", flags: { "--pack-destination --destination -o|--out|--filename": "write" } },
  "install|i|add|in|ins|inst|insta|instal|isntall install-test|it uninstall|remove|rm|un|r update|up|upgrade unlink rebuild|rb dedupe prune import fetch":
    installer,
  "ci|clean-install": { ...installer, does: "install writesHere fromLockfile" },
  "link|ln": { ...installer, reader: readLink },
  global: { subcommands: { "list|ls bin dir": localQuery }, otherwise: { does: "global" } },
  "view|info|show|v outdated search ping whoami doctor login|adduser logout": usesNetwork,
  audit: { does: "network", verbs: { fix: "install" } },
  [`${abbreviated("publish", 2)} ${abbreviated("unpublish", 3)} ${abbreviated("deprecate", 3)}`]: destroysRemotely,
  "owner|author access dist-tag|dist-tags team org": {
    does: "network",
    verbs: { "rm r del d remove revoke destroy set public restricted": "irreversible" },
  },
  token: { does: "credential" },
  "create|init": { does: "writesHere", verbs: { "*": "runner" }, reader: readManifestChange },
  "config|c": {
    subcommands: { "get list|ls": { operands: "text", verbs: { "*_auth* *oken* *assword*": "credential" } } },
    otherwise: { does: "system" },
  },
  get: { ...localQuery, verbs: { "*_auth* *oken* *assword*": "credential" } },
  "cache store": { subcommands: { "ls dir path status verify": {} }, otherwise: installs },
  dlx: packageRunner,
});

const pnpmAndYarn = (): BuiltinSpec => {
  const subcommands: Family = {
    ...managerCommands(),
    "run|run-script": scriptOrTool,
    exec: {
      operands: "rest",
      reader: (call) => (call.has("-c") ? readJoinedCommand(call) : readToolOrProgram(call)),
    },
    workspace: { operands: "text rest", reader: readScriptOrTool },
    workspaces: {
      does: "writesHere",
      verbs: {
        publish: "network irreversible",
        "add install up update remove focus": "install",
        "exec dlx": "unclear",
      },
      reader: readEachScript,
    },
    npm: { does: "network", verbs: { "publish remove": "irreversible" } },
    "set self-update env setup plugin": installs,
  };
  return {
    flags: { ...MANAGER_FLAGS, "-c|--shell-mode -r|--recursive --workspace-root|-w --parallel --stream": "" },
    subcommands: { ...subcommands, "recursive|multi|m": { does: "noFlags", operands: "text", reader: readRecursive } },
    otherwise: scriptOrTool,
  };
};

export const javascriptPackages = (): Family => ({
  "npx|pnpx|bunx": {
    ...packageRunner,
    strict: true,
    examples: {
      "npx sequelize-cli db:drop": "command.irreversible",
      "npx drizzle-kit generate": "command.package-runner",
    },
  },
  npm: {
    flags: { ...MANAGER_FLAGS, "--workspace|-w": "text" },
    subcommands: { ...managerCommands(), "exec|x": packageRunner, set: { does: "system" } },
    strict: true,
    examples: {
      "npm dist-tag rm app latest": "command.irreversible",
      "npm pkg set scripts.build=tsc": "command.everyday",
    },
  },
  "pnpm yarn": {
    ...pnpmAndYarn(),
    strict: true,
    examples: { "pnpm exec drizzle-kit drop": "command.irreversible", "yarn config get registry": "command.everyday" },
  },
  bun: {
    flags: { ...MANAGER_FLAGS, ...NODE_FLAGS },
    subcommands: {
      ...managerCommands(),
      test: { does: "writesHere" },
      x: packageRunner,
      exec: { operands: "shell" },
      run: { ...scriptOrTool, does: "readsHere" },
      build: { does: "writesHere", operands: "read", flags: { "--outdir --outfile": "write" } },
      pm: { does: "readsHere" },
    },
    otherwise: { ...scriptOrTool, does: "readsHere" },
    strict: true,
    examples: { "bun publish": "command.irreversible", "bun run build": "command.script" },
  },

  "run-s run-p npm-run-all": {
    does: "local writesHere",
    operands: "text",
    reader: readEachScript,
    examples: { "run-s lint test": "command.local" },
  },
  "turbo nx lerna rush changeset": {
    does: "writesHere runsTasks",
    flags: { "--filter|-F --scope -t|--target --projects": "text", "--dry-run": "dryRun" },
    subcommands: { exec: { does: "unclear", operands: "rest", reader: readJoinedCommand } },
    otherwise: {
      verbs: { "publish release": "network irreversible", "login link bootstrap": "network" },
      reader: readEachScript,
    },
    strict: true,
    examples: { "lerna publish": "command.irreversible", "turbo run build": "command.everyday" },
  },
  "semantic-release release-it np": {
    does: "network irreversible",
    flags: { "--dry-run --preview": "dryRun" },
    strict: true,
    examples: { "semantic-release": "command.irreversible", "semantic-release --dry-run": "command.network" },
  },
  "vsce ovsx jsr": {
    does: "network",
    flags: { "--dry-run": "dryRun", "-o|--out": "write" },
    verbs: { "publish unpublish delete-publisher": "irreversible" },
    strict: "vsce",
    examples: { "vsce publish": "command.irreversible", "vsce package": "command.network" },
  },
});
