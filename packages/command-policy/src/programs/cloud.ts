import type { BuiltinSpec, Family } from "../calls/family.js";
import { readCloudCopy } from "../readers/network.js";

const remote: BuiltinSpec = { does: "network" };
const destroys: BuiltinSpec = { does: "network irreversible", operands: "text" };
const DESTRUCTIVE_VERBS =
  "delete delete-* *-delete batch-delete-* destroy terminate terminate-* purge purge-* deregister-* remove rm rb schedule-key-deletion";

const copies = (deleteFlags: string): BuiltinSpec => ({
  does: "download",
  operands: "text",
  flags: { [deleteFlags]: "irreversible", "--exclude --include --acl": "text", "--dryrun|--dry-run": "dryRun" },
  reader: readCloudCopy,
});

export const cloud = (): Family => ({
  "terraform|tofu terragrunt": {
    does: "wordFlags",
    flags: { "-chdir": "folder", "-var -target": "text", "-var-file -state": "load", "-out": "write" },
    subcommands: {
      "fmt validate": { does: "writesHere" },
      "version graph providers": { does: "readsHere" },
      "apply destroy force-unlock": destroys,
      "state workspace run-all": { ...remote, verbs: { "rm push delete destroy apply": "irreversible" } },
    },
    otherwise: remote,
  },
  pulumi: {
    ...remote,
    verbs: { "up destroy down rm delete": "irreversible" },
    flags: { "--show-secrets": "credential" },
  },
  aws: {
    does: "network",
    flags: { "--profile --region --output --query --endpoint-url": "text", "--dry-run|--dryrun": "dryRun" },
    subcommands: {
      s3: { subcommands: { "cp sync mv": copies("--delete"), "rm rb": destroys }, otherwise: {} },
      configure: { verbs: { "export-credentials *secret_access_key *session_token": "credential" } },
    },
    otherwise: { verbs: { [DESTRUCTIVE_VERBS]: "irreversible" } },
  },
  "gcloud az doctl oci eksctl bq linode-cli hcloud": {
    does: "network",
    flags: {
      "--project --region --zone --format -g|--resource-group -n|--name --subscription --query -o": "text",
      "--key-file": "load",
    },
    verbs: { [DESTRUCTIVE_VERBS]: "irreversible", "print-*-token get-access-token": "credential" },
  },
  gsutil: { does: "network", subcommands: { "cp mv rsync": copies("-d"), "rm rb": destroys }, otherwise: {} },
  rclone: {
    does: "network",
    flags: { "-n|--dry-run": "dryRun" },
    subcommands: {
      "copy copyto": copies("--delete"),
      "sync move": { ...copies("--delete"), does: "irreversible" },
      "delete deletefile purge rmdir rmdirs": destroys,
    },
    otherwise: {},
  },
  "ansible ansible-playbook": { does: "network unknown" },
  vault: { ...remote, verbs: { "delete destroy revoke": "irreversible" } },
});
