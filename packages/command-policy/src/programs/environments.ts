// Programs that pick tool versions or load settings, and then run a command with them.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { readCorepack } from "../readers/packages.js";
import { readAfterDashes, readVersionAndCommand } from "../readers/wrappers.js";
import { installs, localQuery } from "./common.js";

const runs: BuiltinSpec = { does: "local", operands: "command" };
const QUERIES = "ls list current which where whence versions version-name prefix root doctor";

export const environments = (): Family => ({
  direnv: {
    subcommands: {
      exec: { does: "local", operands: "read command" },
      status: localQuery,
      // The user's shell would run the file from then on.
      "allow|permit|grant edit": { does: "system" },
    },
    examples: { "direnv allow": "command.system", "direnv exec . ls": "command.local" },
  },
  "mise|rtx": {
    flags: { "-C|--cd": "folder" },
    subcommands: {
      "exec|x": { does: "local", operands: "text", flags: { "-c|--command": "shell" }, reader: readAfterDashes },
      [QUERIES]: localQuery,
      "install|i use|u uninstall upgrade|up": { ...installs, flags: { "-g|--global": "global" } },
      implode: { does: "system" },
    },
    examples: { "mise x -c 'rm -rf ../outside'": "path.outside", "mise exec -- npm test": "command.local" },
  },
  "asdf rbenv nodenv goenv jenv": {
    subcommands: {
      exec: runs,
      [QUERIES]: localQuery,
      "install uninstall plugin": installs,
      global: { does: "system" },
    },
    examples: { "rbenv exec rake db:drop": "command.irreversible", "rbenv versions": "command.local" },
  },
  "corepack nvm fnm volta n": {
    subcommands: {
      "ls list current use which": {},
      "npm pnpm yarn npx": { does: "install noFlags", operands: "text", reader: readCorepack },
      exec: {
        does: "install",
        operands: "rest",
        flags: { "--using": "text", "--silent": "" },
        reader: readVersionAndCommand,
      },
      run: { does: "install", operands: "command", flags: { "--node --npm --yarn --pnpm": "text" } },
    },
    otherwise: installs,
    strict: true,
    examples: { "nvm exec 20 npm publish": "command.irreversible", "nvm current": "command.everyday" },
  },
  "nix-shell": {
    does: "install",
    flags: { "--run --command": "shell" },
    strict: true,
    examples: { "nix-shell -p git --run 'git reset --hard'": "command.irreversible", "nix-shell": "command.install" },
  },
  nix: {
    does: "install",
    flags: { "-c|--command": "command" },
    subcommands: { "store profile": { verbs: { "gc delete wipe-history": "system" } } },
    otherwise: {},
    strict: true,
    examples: { "nix develop -c git reset --hard": "command.irreversible", "nix build": "command.install" },
  },
  "nix-env": { ...installs, strict: true, examples: { "nix-env -i hello": "command.install" } },
  "nix-collect-garbage nixos-rebuild darwin-rebuild home-manager": {
    does: "system",
    examples: { "nix-collect-garbage -d": "command.system" },
  },
  dotenvx: {
    flags: { "-f|--env-file": "load" },
    subcommands: { run: runs, "get decrypt keypair": { does: "credential" } },
    examples: { "dotenvx run -- prisma migrate reset": "command.irreversible", "dotenvx run ls": "command.local" },
  },
});
