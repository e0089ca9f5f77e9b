// The clients of cloud providers and object stores. Most have too many commands to list, and go by their verbs.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { readAwsHelp, readAwsOperation, readAzure, readShellAfterDashes } from "../readers/clouds.js";
import { readApiCall } from "../readers/http.js";
import { readCloudCopy, readMachineCopy } from "../readers/ssh.js";
import { destroysRemotely, localQuery } from "./common.js";

const DRY_RUN = { "--dry-run|--dryrun": "dryRun" };
const TOKENS = { "print-*-token get-access-token": "credential" };

const copies = (deleteFlags: string): BuiltinSpec => ({
  does: "download",
  operands: "text",
  flags: {
    [deleteFlags]: "irreversible",
    "--exclude --include --acl --content-type --cache-control": "text",
    "-r|--recursive": "",
  },
  reader: readCloudCopy,
});
const moves: BuiltinSpec = { ...copies("--delete"), does: "download irreversible" };
const settings: BuiltinSpec = { subcommands: { "list get get-value list-profiles": localQuery }, otherwise: {} };
const byVerb = (verbs: string): BuiltinSpec => ({ does: "anyVerb", verbs: { ...TOKENS, [verbs]: "irreversible" } });

const gcloudVerbs: BuiltinSpec = {
  ...byVerb("disable reset stop restore abandon-instances"),
  reader: readShellAfterDashes,
};
const listsLocally: BuiltinSpec = { subcommands: { list: localQuery }, otherwise: byVerb("") };

export const cloud = (): Family => ({
  "aws|awslocal": {
    does: "network",
    flags: {
      ...DRY_RUN,
      "--profile --region --output --query --color --cli-read-timeout --cli-connect-timeout --change-batch --parameters":
        "text",
      "--name --names --path --key --prefix --log-group-name": "text",
      "--terminate-instances --force-delete": "irreversible",
      "--command": "remote",
      "--endpoint-url": "address",
      "--query-string --sql --statement": "sql",
      "--no-cli-pager --no-paginate --no-verify-ssl --no-sign-request --debug": "",
    },
    subcommands: {
      s3: { subcommands: { "cp sync": copies("--delete"), mv: moves, "rm rb": destroysRemotely }, otherwise: {} },
      configure: { ...settings, verbs: { "export-credentials *secret_access_key *session_token": "credential" } },
    },
    otherwise: { reader: readAwsOperation },
    reader: readAwsHelp,
    strict: "aws",
    examples: { "aws s3 rb s3://b --force": "command.irreversible", "aws configure list-profiles": "command.local" },
  },
  gcloud: {
    does: "network",
    flags: {
      ...DRY_RUN,
      "--project --region --zone --format --filter --account": "text",
      "--key-file": "load",
      "--sql": "sql",
      "--command": "remote",
      "--delete-unmatched-destination-objects": "irreversible",
      "-q|--quiet": "",
    },
    subcommands: {
      "version info topic": localQuery,
      config: {
        subcommands: { ...settings.subcommands, configurations: listsLocally },
        otherwise: { does: "anyVerb" },
      },
      auth: listsLocally,
      compute: {
        subcommands: { "scp copy-files": { operands: "text", flags: { "--recurse": "" }, reader: readMachineCopy } },
        otherwise: gcloudVerbs,
      },
      storage: {
        subcommands: { "cp rsync": copies("--delete-unmatched-destination-objects"), mv: moves },
        otherwise: { does: "anyVerb" },
      },
    },
    otherwise: gcloudVerbs,
    strict: true,
    examples: {
      "gcloud storage rm -r gs://b": "command.irreversible",
      "gcloud version --format json": "command.local",
    },
  },
  az: {
    does: "network",
    flags: {
      "-g|--resource-group -n|--name --subscription --query -o|--output --mode": "text",
      "--scripts --exec-command --command": "remote",
      "-y|--yes": "",
    },
    subcommands: {
      version: localQuery,
      "account config": { subcommands: { "show list get": localQuery }, otherwise: byVerb("clear") },
      rest: { flags: { "-X|-m|--method": "text", "-u|--url|--uri": "address" }, reader: readApiCall },
    },
    otherwise: { ...byVerb("deallocate reimage stop untag"), reader: readAzure },
    strict: true,
    examples: { "az keyvault purge --name v": "command.irreversible", "az account show": "command.local" },
  },
  "doctl oci eksctl linode-cli hcloud scw openstack ibmcloud vultr-cli civo azd": {
    does: "network",
    flags: { ...DRY_RUN, "--region --format -n|--name -o|--output": "text", "--ssh-command": "remote" },
    subcommands: { version: localQuery },
    otherwise: byVerb("rebuild down"),
    strict: "doctl oci eksctl linode-cli hcloud",
    examples: { "linode-cli linodes delete 1": "command.irreversible", "doctl version": "command.local" },
  },
  bq: {
    does: "network",
    flags: { "--replace": "irreversible", "--dry_run": "dryRun" },
    subcommands: { query: { operands: "sql" }, version: localQuery },
    otherwise: { does: "anyVerb" },
    strict: true,
    examples: { "bq query 'DROP TABLE a.b'": "command.irreversible", "bq query 'select 1'": "command.network" },
  },

  gsutil: {
    does: "network flagsFirst",
    flags: { "-o -h -u -i": "text", "-m -q": "" },
    subcommands: { "cp rsync": copies("-d"), mv: moves, "rm rb": destroysRemotely, version: localQuery },
    otherwise: { does: "anyVerb" },
    strict: true,
    examples: { "gsutil -m rm -r gs://b/**": "command.irreversible", "gsutil ls gs://b": "command.network" },
  },
  "s3cmd s5cmd mc|mcli azcopy b2": {
    does: "network",
    flags: DRY_RUN,
    subcommands: {
      "cp copy sync mirror": copies("--delete --delete-removed --delete-destination --remove"),
      mv: moves,
      rb: destroysRemotely,
    },
    otherwise: { does: "anyVerb" },
    examples: { "mc admin user remove m u": "command.irreversible", "mc ls m": "command.network" },
  },
  rclone: {
    does: "network",
    flags: { "-n|--dry-run": "dryRun", "--config": "load", "--log-file": "write" },
    subcommands: {
      "copy copyto": copies("--delete"),
      "sync bisync move moveto": moves,
      "delete deletefile purge rmdir rmdirs cleanup dedupe": destroysRemotely,
      "version listremotes": localQuery,
      config: { does: "anyVerb", verbs: { "show dump": "credential" } },
    },
    otherwise: {},
    strict: true,
    examples: { "rclone sync build remote:site": "command.irreversible", "rclone listremotes": "command.local" },
  },
});
