// Tools that make servers match a description, and tools that run on servers.
import type { Family } from "../calls/family.js";
import { readAnsible } from "../readers/clouds.js";
import { destroysRemotely, localQuery, usesNetwork } from "./common.js";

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
    strict: true,
    examples: { "terragrunt run-all destroy": "command.irreversible", "terraform workspace show": "command.local" },
  },
  pulumi: {
    flags: { "--show-secrets": "credential", "-C|--cwd": "folder", "-s|--stack": "text", "--preview-only": "dryRun" },
    subcommands: { version: localQuery, "up|update destroy|down|dn cancel": destroysRemotely },
    otherwise: { does: "network anyVerb" },
    strict: true,
    examples: { "pulumi state delete urn:x": "command.irreversible", "pulumi version": "command.local" },
  },
  ansible: {
    does: "network unknown",
    operands: "text",
    flags: {
      "--version": "local",
      "-m|--module-name -a|--args -u|--user -l|--limit -e|--extra-vars": "text",
      "-i|--inventory": "mention",
      "-C|--check": "dryRun",
      "-b|--become": "irreversible",
    },
    reader: readAnsible,
    strict: true,
    examples: { "ansible web -a reboot": "command.irreversible", "ansible all -m ping": "command.network" },
  },
  "ansible-playbook": {
    does: "network unknown",
    flags: { "--vault-password-file --private-key": "load" },
    strict: true,
    examples: { "ansible-playbook site.yml --check": "command.network" },
  },
  salt: {
    does: "network anyVerb",
    operands: "text text remote",
    examples: { "salt '*' cmd.run 'rm -rf /srv'": "command.irreversible", "salt '*' test.ping": "command.network" },
  },
});
