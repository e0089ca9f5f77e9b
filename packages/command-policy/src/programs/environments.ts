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
  },
  "mise|rtx": {
    flags: { "-C|--cd": "folder" },
    subcommands: {
      "exec|x": { does: "local", operands: "text", flags: { "-c|--command": "shell" }, reader: readAfterDashes },
      [QUERIES]: localQuery,
      "install|i use|u uninstall upgrade|up": { ...installs, flags: { "-g|--global": "global" } },
      implode: { does: "system" },
    },
  },
  "asdf rbenv nodenv goenv jenv": {
    subcommands: {
      exec: runs,
      [QUERIES]: localQuery,
      "install uninstall plugin": installs,
      global: { does: "system" },
    },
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
  },
  "nix-shell": { does: "install", flags: { "--run --command": "shell" } },
  nix: {
    does: "install",
    flags: { "-c|--command": "command" },
    subcommands: { "store profile": { verbs: { "gc delete wipe-history": "system" } } },
    otherwise: {},
  },
  "nix-env": installs,
  "nix-collect-garbage nixos-rebuild darwin-rebuild home-manager": { does: "system" },
  dotenvx: {
    flags: { "-f|--env-file": "load" },
    subcommands: { run: runs, "get decrypt keypair": { does: "credential" } },
  },
});
