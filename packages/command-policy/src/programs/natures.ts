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
  let exceptions: Map<string, Nature> | undefined;
  return Object.entries(families).map(([name, build]) => () => {
    exceptions ??= byWord(PROGRAMS_BY_NATURE);
    return classed(build(), natureOfFamily(name), exceptions);
  });
}

function classed(family: Family, usual: Nature | undefined, exceptions: Map<string, Nature>): Family {
  const result: Family = {};
  for (const [names, spec] of Object.entries(family)) {
    const ordinary = { ...spec, nature: usual };
    for (const spellings of names.trim().split(/\s+/)) {
      const nature = exceptions.get(spellings.split("|", 1)[0] ?? "");
      result[spellings] = nature ? { ...spec, nature } : ordinary;
    }
  }
  return result;
}

function natureOfFamily(name: string): Nature | undefined {
  return (Object.keys(FAMILIES_BY_NATURE) as Nature[]).find((nature) =>
    FAMILIES_BY_NATURE[nature]?.split(" ").includes(name),
  );
}

function byWord(table: Partial<Record<Nature, string>>): Map<string, Nature> {
  const entries = Object.entries(table) as [Nature, string][];
  return new Map(entries.flatMap(([nature, words]) => words.split(" ").map((word) => [word, nature] as const)));
}
