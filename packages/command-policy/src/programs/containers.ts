import type { BuiltinSpec, Family } from "../calls/family.js";
import { readCloudCopy, readMounts } from "../readers/network.js";

const looks: BuiltinSpec = { operands: "text" };
const acts: BuiltinSpec = { does: "unknown" };
const signals: BuiltinSpec = { does: "signal", operands: "text" };
const destroys: BuiltinSpec = { does: "irreversible", operands: "text" };
const remote: BuiltinSpec = { does: "network" };

const runs: BuiltinSpec = {
  does: "unknown network",
  operands: "text remote",
  flags: {
    "-v|--volume --mount -e|--env -p|--publish -w|--workdir -u|--user --name --network|--net --platform --entrypoint -l|--label -m|--memory --cpus --restart -h|--hostname --add-host --gpus --pid --userns":
      "text",
    "--env-file": "load",
    "--privileged": "privilege",
    "--cap-add --device": "text privilege",
  },
  reader: readMounts,
};

const builds: BuiltinSpec = {
  does: "network",
  operands: "read",
  flags: {
    "-t|--tag --build-arg --target --platform": "text",
    "-f|--file": "read",
    "--push": "irreversible",
    "--secret": "text",
  },
};

const compose = (): BuiltinSpec => ({
  flags: { "-f|--file": "read", "--env-file": "load", "-p|--project-name --profile": "text" },
  subcommands: {
    "ps ls images top version port config": looks,
    logs: { operands: "text", flags: { "--follow|-f": "" } },
    "up build pull create start restart watch": remote,
    "run exec": runs,
    "stop kill pause": signals,
    "down rm": {
      ...signals,
      flags: { "--volumes|-v": "irreversible", "--rmi": "text irreversible", "--force|-f": "" },
    },
    push: { does: "network irreversible" },
  },
});

const dockerCommands = (): Record<string, BuiltinSpec> => ({
  "ps|ls|list images logs inspect version info stats top port history diff df events": looks,
  "run create exec": runs,
  build: builds,
  "pull search login logout": remote,
  push: { does: "network irreversible" },
  "stop kill pause restart": signals,
  "start tag commit load": acts,
  "save export": { flags: { "-o|--output": "write" } },
  cp: { ...acts, operands: "text", reader: readCloudCopy },
  "rm|remove rmi prune": destroys,
});

export const containers = (): Family => ({
  "docker podman nerdctl": {
    does: "flagsFirst",
    flags: { "-H|--host -c|--context": "text network", "--config": "load", "-l|--log-level": "text" },
    subcommands: {
      ...dockerCommands(),
      "container image system builder buildx": { subcommands: { ...dockerCommands(), reset: destroys } },
      "volume network context secret service stack": {
        subcommands: { "ls|list inspect": looks, "rm|remove prune": destroys },
        otherwise: acts,
      },
      compose: compose(),
    },
  },
  "docker-compose|podman-compose": compose(),
  "kubectl|oc": {
    does: "network",
    flags: {
      "-n|--namespace --context --cluster --user -l|--selector -o|--output -c|--container -s|--server": "text",
      "-f|--filename -k|--kustomize": "read",
      "--kubeconfig": "load",
      "--from-file --from-env-file": "mention",
    },
    subcommands: {
      "delete drain": { does: "irreversible", operands: "text", flags: { "--dry-run": "text attached dryRun" } },
      "apply replace": { flags: { "--prune --force": "irreversible" } },
      exec: { operands: "text remote" },
      logs: { operands: "text", flags: { "--follow|-f": "" } },
      cp: { operands: "text", reader: readCloudCopy },
      config: { flags: { "--raw": "credential" }, verbs: { "delete-*": "irreversible" } },
    },
    otherwise: {},
  },
  helm: {
    flags: { "-n|--namespace --kube-context --set": "text", "-f|--values": "read", "--dry-run": "dryRun" },
    subcommands: {
      "lint template version show create package": { does: "readsHere" },
      "uninstall|delete|del|un rollback push": { does: "network irreversible" },
    },
    otherwise: remote,
  },
  kustomize: { does: "readsHere", operands: "read" },
  "minikube kind k3d vagrant": { does: "network", verbs: { "delete destroy": "irreversible" } },
});
