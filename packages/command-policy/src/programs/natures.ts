// What each known program is to confinement. One that is not named here, by family or by itself, runs code.
import type { Family, Nature } from "../calls/family.js";

const FAMILIES_BY_NATURE: Partial<Record<Nature, string>> = {
  plain:
    "text search editors listings shell files wrappers archives http processes network system systemPackages disks databases macos",
  remote: "git codeHosts versionControl keys kubernetes cloud infrastructure hosting services",
  outside: "containers",
};

/** By their first spelling. These differ from the rest of their family. */
const PROGRAMS_BY_NATURE: Partial<Record<Nature, string>> = {
  plain: "deactivate",
  remote: "ssh autossh mosh sshpass pdsh clush pssh tsh scp sftp rsync ssh-copy-id",
  outside:
    "asw codesign brew code tmux screen ssh-add gpg security secret-tool keyring pass gopass aws-vault systemctl minikube kind k3d",
  taskRunner: "npm pnpm yarn make just",
  code: "osascript ex vi vim nvim emacs fish csh tcsh pwsh powershell nu cmd enable pm2 ts-node-dev",
  codeOutside: "pulumi cdk cdktf sst serverless modal skaffold tilt vagrant",
};

/** The tables with each program's nature filled in. Each is still built only on demand. */
export function withNatures(families: Readonly<Record<string, () => Family>>): (() => Family)[] {
  return Object.keys(families).map((name) => () => classed(name, families[name]?.() ?? {}));
}

function classed(familyName: string, family: Family): Family {
  const usual = natureIn(FAMILIES_BY_NATURE, familyName);
  const result: Family = {};
  for (const [names, spec] of Object.entries(family)) {
    for (const spellings of names.trim().split(/\s+/)) {
      result[spellings] = { ...spec, nature: natureIn(PROGRAMS_BY_NATURE, spellings.split("|")[0] ?? "") ?? usual };
    }
  }
  return result;
}

function natureIn(table: Partial<Record<Nature, string>>, name: string): Nature | undefined {
  return (Object.keys(table) as Nature[]).find((nature) => ` ${table[nature]} `.includes(` ${name} `));
}
