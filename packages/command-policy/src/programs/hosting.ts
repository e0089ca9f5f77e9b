// The services that projects deploy to or depend on.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { localQuery } from "./common.js";

/** Besides the verbs that destroy in any program. */
const DESTROYS =
  "deploy publish reset *:reset *:restore rollback *:rollback unset *:unset *:disable *:clear down detach";

const service = (more: BuiltinSpec = {}): BuiltinSpec => ({
  does: "network",
  flags: { "--prod": "irreversible", "--dry-run": "dryRun", "--app --project --stage --env": "text", ...more.flags },
  subcommands: { "version completion": localQuery, ...more.subcommands },
  otherwise: { does: "anyVerb", verbs: { [DESTROYS]: "irreversible", "auth:token": "credential", ...more.verbs } },
});

export const hosting = (): Family => ({
  "vercel netlify firebase serverless|sls sam cdk cdktf sst eb amplify fastly": service(),
  modal: service({ verbs: { stop: "irreversible" } }),
  heroku: service({
    flags: { "-a -r|--remote": "text" },
    subcommands: { "run run:detached": { operands: "remote" }, "pg:psql": { flags: { "-c|--command": "sql" } } },
  }),
  "flyctl|fly": service({
    flags: { "-a": "text", "-C|--command": "remote" },
    subcommands: { auth: { verbs: { token: "credential" } } },
  }),
  wrangler: service({ flags: { "--command": "sql" } }),
  supabase: service({ flags: { "--no-backup": "irreversible" } }),
  railway: service({ subcommands: { run: { operands: "command" } } }),
  kamal: service({
    subcommands: {
      app: {
        subcommands: { exec: { operands: "remote" }, stop: { does: "irreversible" } },
        otherwise: { does: "anyVerb" },
      },
    },
  }),
  turso: service({
    subcommands: { db: { subcommands: { shell: { operands: "text sql" } }, otherwise: { does: "anyVerb" } } },
  }),
  stripe: { does: "network anyVerb", verbs: { "cancel void_invoice detach": "irreversible" } },
  algolia: { does: "network anyVerb", verbs: { "clear move": "irreversible" } },
});
