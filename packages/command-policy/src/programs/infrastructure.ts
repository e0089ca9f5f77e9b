// Tools that make servers match a description, and tools that run on servers.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { readAnsible } from "../readers/clouds.js";
import { destroysRemotely, localQuery, usesNetwork } from "./common.js";

/** An unknown program of which we know some verbs that destroy, besides those that do so in any program. */
const destroysBy = (verbs: string, flags: BuiltinSpec["flags"] = {}): BuiltinSpec => ({
  does: "unknown",
  flags: { "--dry-run": "dryRun", ...flags },
  verbs: { [verbs]: "irreversible" },
});

export const infrastructure = (): Family => ({
  "terraform|tofu terragrunt": {
    does: "wordFlags",
    flags: {
      "-chdir": "folder",
      "-var -target": "text",
      "-var-file -state": "load",
      "-out": "write",
      "-destroy -auto-approve": "",
    },
    subcommands: {
      fmt: { does: "writesHere", operands: "write", flags: { "-check": { operands: "read" }, "-recursive -diff": "" } },
      validate: { does: "writesHere" },
      "version graph providers": { does: "readsHere" },
      "apply destroy force-unlock taint apply-all destroy-all": destroysRemotely,
      workspace: { subcommands: { show: localQuery, delete: destroysRemotely }, otherwise: usesNetwork },
      "state run run-all stack": {
        ...usesNetwork,
        verbs: { "rm mv push replace-provider destroy apply": "irreversible" },
      },
    },
    otherwise: usesNetwork,
  },
  pulumi: {
    flags: { "--show-secrets": "credential", "-C|--cwd": "folder", "-s|--stack": "text", "--preview-only": "dryRun" },
    subcommands: { version: localQuery, "up|update destroy|down|dn cancel": destroysRemotely },
    otherwise: { does: "network anyVerb" },
  },
  ansible: {
    does: "network",
    operands: "text",
    flags: {
      "-m|--module-name -a|--args -u|--user -l|--limit -e|--extra-vars": "text",
      "-i|--inventory": "mention",
      "-C|--check": "dryRun",
      "-b|--become": "irreversible",
    },
    reader: readAnsible,
  },
  "ansible-playbook": { does: "network unknown", flags: { "--vault-password-file --private-key": "load" } },
  salt: { does: "network", subcommands: {}, otherwise: { operands: "text text remote" } },
  "nomad consul": destroysBy("stop drain leave force-leave"),
  "rabbitmqctl rabbitmqadmin": destroysBy("reset force_reset stop stop_app shutdown"),
  "kafka-consumer-groups kafka-consumer-groups.sh": {
    does: "unknown",
    flags: { "--reset-offsets --delete-offsets": "irreversible", "--dry-run": "dryRun" },
  },
  "borg kopia": destroysBy("compact recreate", { "-n": "dryRun" }),
  restic: destroysBy("forget prune", { "-n": "dryRun", "-r|--repo": "text", "-p|--password-file": "load" }),
});
