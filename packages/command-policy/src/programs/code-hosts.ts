import type { BuiltinSpec, Family } from "../calls/family.js";
import { readApiCall } from "../readers/http.js";
import { localQuery } from "./common.js";

const destroys: BuiltinSpec = { does: "irreversible", operands: "text" };
const REMOVALS = { "delete|remove|rm|del archive transfer": destroys };
const BODY_FILE = { "-F|--body-file|--notes-file": "read" };

export const codeHosts = (): Family => ({
  "gh glab": {
    does: "network",
    flags: {
      "--title --body --message --notes -R|--repo -q|--jq -S|--search --json --label --description": "text",
      "--body-file --notes-file --input --env-file": "read",
      "-D|--dir -O|--output": "write",
      "--hostname": "address network",
    },
    subcommands: {
      "version completion": localQuery,
      config: { subcommands: { "get list": localQuery }, otherwise: {} },
      api: {
        does: "download",
        operands: "text",
        flags: { "-X|--method -H|--header -f|--raw-field": "text", "-F|--field": "data" },
        reader: readApiCall,
      },
      auth: { verbs: { token: "credential", logout: "system" }, flags: { "--show-token|-t": "credential" } },
      gist: {
        subcommands: {
          "create|new": { operands: "bundle", flags: { "-d|--desc -f|--filename": "text" } },
          ...REMOVALS,
        },
        otherwise: {},
      },
      release: {
        flags: { ...BODY_FILE, "-t -n": "text", "--clobber": "irreversible" },
        subcommands: {
          "create|new": { ...destroys, operands: "text bundle" },
          upload: { operands: "text bundle" },
          download: { does: "download writesHere", flags: { "--clobber": "" } },
          "delete delete-asset": destroys,
        },
        otherwise: {},
      },
      "pr mr issue": {
        subcommands: {
          ...REMOVALS,
          merge: destroys,
          close: { flags: { "-d|--delete-branch": "irreversible" } },
          "checkout|co": { does: "writesHere", flags: { "-f|--force": "irreversible" } },
          "create|new edit comment review": { flags: { ...BODY_FILE, "-t -b -m": "text" } },
        },
        otherwise: {},
      },
      "extension|ext": { verbs: { "install upgrade exec": "runner" } },
      alias: { subcommands: { "list|ls": localQuery, "set import": { does: "system" } }, otherwise: {} },
      repo: {
        flags: { "--visibility": "text irreversible" },
        subcommands: {
          ...REMOVALS,
          rename: destroys,
          clone: { does: "writesHere", operands: "text write text" },
          sync: { flags: { "--force": "irreversible" } },
          "list|ls": { flags: { "--visibility": "text" } },
        },
        otherwise: { does: "anyVerb" },
      },
      workflow: { subcommands: { disable: destroys }, otherwise: {} },
      "codespace|cs": {
        subcommands: { ssh: { operands: "remote", flags: { "-c|--codespace": "text" } } },
        otherwise: { does: "anyVerb" },
      },
      "run secret variable label cache ssh-key gpg-key": { subcommands: REMOVALS, otherwise: {} },
      search: { operands: "text" },
    },
    otherwise: { does: "anyVerb" },
    strict: true,
    examples: { "gh api -X DELETE repos/a/b": "command.irreversible", "gh completion -s bash": "command.local" },
  },
  "gh-pages": { does: "network irreversible", examples: { "gh-pages": "command.irreversible" } },
});
