// Code hosts and the services that projects deploy to.
import type { Family } from "../calls/family.js";
import { readApiMethod } from "../readers/network.js";

export const hosting = (): Family => ({
  "gh glab": {
    does: "network",
    flags: {
      "-t|--title -b|--body -m|--message -n|--notes -R|--repo -q|--jq -S|--search --json -l|--label -d|--description":
        "text",
      "--body-file --notes-file --input --env-file": "read",
      "-D|--dir -O|--output": "write",
    },
    subcommands: {
      api: {
        does: "download",
        operands: "text",
        flags: { "-X|--method -H|--header -f|--raw-field": "text", "-F|--field": "data" },
        reader: readApiMethod,
      },
      auth: { verbs: { token: "credential" }, flags: { "--show-token|-t": "credential" } },
      gist: { subcommands: { create: { operands: "bundle" }, delete: { does: "irreversible" } }, otherwise: {} },
      release: { verbs: { "create delete delete-asset": "irreversible" } },
      "pr mr": { verbs: { merge: "irreversible" }, flags: { "-F": "read" } },
      extension: { verbs: { "install upgrade exec": "runner" } },
      alias: { verbs: { "set import": "system" } },
      "repo issue run workflow secret variable label cache project codespace ssh-key gpg-key": {
        verbs: { "delete archive transfer": "irreversible" },
        flags: { "--visibility": "text irreversible" },
      },
    },
    otherwise: {},
  },
  "vercel netlify wrangler firebase flyctl|fly heroku railway supabase serverless|sls sam cdk eb amplify": {
    does: "network",
    flags: { "--prod": "irreversible", "--dry-run": "dryRun" },
    verbs: {
      "delete destroy remove rm reset terminate *:delete *:destroy *:reset *:remove deploy publish": "irreversible",
      "auth:token": "credential",
    },
  },
  "asw|asw.js": {
    flags: { "--root --policy --preset --read --write --delete": "text" },
    subcommands: {
      "init trust": { does: "protected" },
      "check scan doctor help": { operands: "text" },
      audit: { operands: "mention", flags: { "-o|--out|--output": "write" } },
      exec: { does: "unclear", operands: "shell" },
      "hook mcp": { does: "unclear" },
    },
  },
  "claude codex gemini cursor-agent aider opencode": {
    does: "unknown",
    flags: { "--dangerously-skip-permissions --dangerously-bypass-approvals-and-sandbox --yolo --settings": "unclear" },
    verbs: { "mcp config": "unclear" },
  },
});
