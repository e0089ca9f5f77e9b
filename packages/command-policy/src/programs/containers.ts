import type { BuiltinSpec, Family } from "../calls/family.js";
import { readShellAfterDashes } from "../readers/clouds.js";
import { readContainerRun, readImageBuild } from "../readers/containers.js";
import { readContainerList, readContainerStop } from "../readers/processes.js";
import { readMachineCopy } from "../readers/ssh.js";
import { destroysRemotely, localQuery, usesNetwork } from "./common.js";

const looks: BuiltinSpec = { does: "namesChanges", operands: "text" };
const acts: BuiltinSpec = { does: "unknown" };
const signals: BuiltinSpec = { does: "signal", operands: "text" };
const destroys: BuiltinSpec = { does: "irreversible", operands: "text" };
const PUSH = { "--push": "irreversible" };

const runs: BuiltinSpec = {
  does: "network",
  operands: "rest",
  flags: {
    "-v|--volume --mount -e|--env -p|--publish -w|--workdir -u|--user --name --network|--net --platform --entrypoint -l|--label -m|--memory --cpus --restart -h|--hostname --add-host --gpus --pid --userns --ipc --shm-size --tmpfs --ulimit --dns --expose --link --pull --cap-drop --security-opt --volumes-from --detach-keys --index --log-driver --log-opt --health-cmd -a|--attach":
      "text",
    "--env-file": "load",
    "--cidfile": "write",
    "--privileged": "privilege",
    "--cap-add --device": "text privilege",
    "-d|--detach -i|--interactive -t|--tty -T -P --rm --init --read-only --no-deps --build --service-ports": "",
  },
  reader: readContainerRun,
};

const builds: BuiltinSpec = {
  does: "network",
  operands: "read",
  flags: {
    ...PUSH,
    "-t|--tag --build-arg --target --platform --secret -o|--output": "text",
    "-f|--file": "read",
    "--iidfile --metadata-file": "write",
  },
  reader: readImageBuild,
};

const compose = (): BuiltinSpec => ({
  flags: {
    "-f|--file --project-directory": "read",
    "--env-file": "load",
    "-p|--project-name --profile": "text",
    "--dry-run": "dryRun",
  },
  subcommands: {
    "ps ls images top version port": looks,
    config: { ...looks, flags: { "-o|--output": "write" } },
    convert: { ...localQuery, flags: { "-o|--output": "write" } },
    logs: { ...looks, flags: { "--follow|-f": "" } },
    "up build pull create start restart watch": {
      ...usesNetwork,
      flags: { ...PUSH, "-V|--renew-anon-volumes": "irreversible" },
    },
    "run exec": runs,
    "stop kill pause": signals,
    "down rm": {
      ...signals,
      flags: { "--volumes|-v": "irreversible", "--rmi": "text irreversible", "--force|-f": "" },
    },
    cp: { ...acts, operands: "text", reader: readMachineCopy },
    "push publish": destroysRemotely,
  },
});

const dockerCommands = (): Family => ({
  "ps|ls|list": { ...looks, flags: { "--filter|-f": "text", "-l|--latest": "" }, reader: readContainerList },
  "images logs inspect version info stats top port history diff df events": looks,
  "run create exec": runs,
  build: builds,
  bake: { ...usesNetwork, flags: PUSH },
  "pull search login logout": usesNetwork,
  push: destroysRemotely,
  "stop kill pause restart": { ...signals, reader: readContainerStop },
  "start tag commit load": acts,
  "save export": { flags: { "-o|--output": "write" } },
  cp: { ...acts, operands: "text", reader: readMachineCopy },
  "rm|remove rmi prune": destroys,
});

const manages = (lists: BuiltinSpec): BuiltinSpec => ({
  subcommands: {
    "ls|list inspect": lists,
    "show ps logs services": localQuery,
    "rm|remove prune down leave reset push": destroys,
    "join-token unlock-key": { does: "credential" },
  },
  otherwise: acts,
});

export const containers = (): Family => ({
  "docker podman nerdctl finch": {
    does: "flagsFirst",
    flags: { "-H|--host -c|--context": "text network", "--config": "load", "-l|--log-level": "text" },
    subcommands: {
      ...dockerCommands(),
      "container image system builder buildx": { subcommands: { ...dockerCommands(), reset: destroys } },
      "volume network context secret service stack": manages(looks),
      "config node swarm plugin manifest pod machine": manages(localQuery),
      compose: compose(),
    },
    strict: "docker podman nerdctl",
    examples: { "docker swarm leave --force": "command.irreversible", "docker compose version": "command.everyday" },
  },
  "docker-compose|podman-compose": {
    ...compose(),
    strict: true,
    examples: { "docker-compose rm -fv": "command.irreversible", "docker-compose ps": "command.everyday" },
  },
  "buildah skopeo crane oras crictl": {
    does: "network anyVerb",
    verbs: { push: "irreversible" },
    examples: { "crane delete app:1": "command.irreversible", "crane ls app": "command.network" },
  },

  "vagrant multipass colima limactl lxc incus virsh VBoxManage|vboxmanage": {
    does: "anyVerb",
    subcommands: {
      "version list|ls status": localQuery,
      "ssh exec": {
        does: "network",
        operands: "text",
        flags: { "-c|--command": "remote" },
        reader: readShellAfterDashes,
      },
      "transfer copy|cp scp": { does: "network", operands: "text", reader: readMachineCopy },
      shell: { does: "network", operands: "text remote" },
      "undefine unregistervm": destroys,
    },
    otherwise: usesNetwork,
    strict: "vagrant",
    examples: { "lxc exec c1 -- rm -rf /srv": "command.irreversible", "vagrant version": "command.local" },
  },
  adb: {
    does: "unknown",
    flags: { "-s": "text" },
    subcommands: { "shell exec-out": { operands: "remote" }, uninstall: destroys },
    otherwise: {},
    examples: { "adb uninstall": "command.irreversible", "adb logcat -d": "command.unknown" },
  },
});
