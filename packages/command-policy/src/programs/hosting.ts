// The services that projects deploy to or depend on.

import type { BuiltinSpec, Family } from "../calls/family.js";
import type { ProgramCall } from "../calls/program-call.js";
import { localQuery } from "./common.js";

/** Besides the verbs that destroy in any program. */
const DESTROYS =
  "deploy publish reset *:reset *:restore rollback *:rollback unset *:unset *:disable *:clear down detach";
/** A deployed app's variables are its secrets. */
const PRINTS_SETTINGS = "auth:token printenv env:get env:list *:credentials *:credentials:url api-keys";

const service = (more: BuiltinSpec = {}): BuiltinSpec => ({
  does: "network",
  flags: { "--prod": "irreversible", "--dry-run": "dryRun", "--app --project --stage --env": "text", ...more.flags },
  subcommands: { "version completion": localQuery, ...more.subcommands },
  otherwise: { does: "anyVerb", verbs: { [DESTROYS]: "irreversible", [PRINTS_SETTINGS]: "credential", ...more.verbs } },
});

/** It prints them all, unless it is told to change some. */
function readVariables(call: ProgramCall): void {
  if (call.words.some((word) => /^(?:delete|remove|rm)$/.test(word))) call.report("command.irreversible");
  else if (!call.words.some((word) => /^(?:--)?set\b|^-h$|^--help$/.test(word))) call.report("secret.command");
}

export const hosting = (): Family => ({
  "vercel netlify firebase serverless|sls sam cdk cdktf sst eb amplify fastly": {
    ...service(),
    strict: "vercel netlify firebase serverless sls sam cdk eb amplify",
    examples: { "firebase database:remove /": "command.irreversible", "firebase emulators:start": "command.network" },
  },
  modal: {
    ...service({ verbs: { stop: "irreversible" } }),
    examples: { "modal volume rm v /data -r": "command.irreversible", "modal version": "command.local" },
  },
  heroku: {
    ...service({
      flags: { "-a -r|--remote": "text" },
      subcommands: {
        "config config:get": { does: "credential" },
        "run run:detached": { operands: "remote" },
        "pg:psql": { flags: { "-c|--command": "sql" } },
      },
    }),
    strict: true,
    examples: { "heroku pg:reset DATABASE": "command.irreversible", "heroku help apps:destroy": "command.local" },
  },
  "flyctl|fly": {
    ...service({
      flags: { "-a": "text", "-C|--command": "remote" },
      subcommands: { auth: { verbs: { token: "credential" } } },
    }),
    strict: true,
    examples: { "fly secrets unset KEY": "command.irreversible", "fly version": "command.local" },
  },
  wrangler: {
    ...service({ flags: { "--command": "sql" } }),
    strict: true,
    examples: { "wrangler r2 bucket delete b": "command.irreversible", "wrangler kv key list": "command.network" },
  },
  supabase: {
    ...service({ flags: { "--no-backup": "irreversible" } }),
    strict: true,
    examples: {
      "supabase db reset --linked": "command.irreversible",
      "supabase gen types typescript": "command.network",
    },
  },
  railway: {
    ...service({ subcommands: { run: { operands: "command" }, "variables|variable|vars": { reader: readVariables } } }),
    strict: true,
    examples: { "railway volume detach": "command.irreversible", "railway version": "command.local" },
  },
  kamal: {
    ...service({
      subcommands: {
        app: {
          subcommands: { exec: { operands: "remote" }, stop: { does: "irreversible" } },
          otherwise: { does: "anyVerb" },
        },
      },
    }),
    examples: { "kamal accessory remove db": "command.irreversible", "kamal version": "command.local" },
  },
  turso: {
    ...service({
      subcommands: { db: { subcommands: { shell: { operands: "text sql" } }, otherwise: { does: "anyVerb" } } },
    }),
    examples: { "turso db shell d 'drop table t'": "command.irreversible", "turso version": "command.local" },
  },
  stripe: {
    does: "network anyVerb",
    verbs: { "cancel void_invoice detach": "irreversible" },
    subcommands: { config: { flags: { "--list": "credential" } } },
    otherwise: {},
    examples: { "stripe customers delete cus_1": "command.irreversible", "stripe customers list": "command.network" },
  },
  algolia: {
    does: "network anyVerb",
    verbs: { "clear move": "irreversible" },
    examples: { "algolia indices clear a": "command.irreversible", "algolia indices list": "command.network" },
  },
});
