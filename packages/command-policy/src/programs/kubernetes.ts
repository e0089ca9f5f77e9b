import type { BuiltinSpec, Family } from "../calls/family.js";
import { readPodCommand, readResourceQuery, readScale } from "../readers/containers.js";
import { readMachineCopy } from "../readers/ssh.js";
import { destroysRemotely, localQuery, usesNetwork } from "./common.js";

const DRY_RUN = { "--dry-run": "text attached dryRun" };

const kubectl: BuiltinSpec = {
  does: "network",
  flags: {
    ...DRY_RUN,
    "-n|--namespace --context --cluster --user -l|--selector -o|--output -c|--container --request-timeout --image --replicas":
      "text",
    "-s|--server": "address",
    "-f|--filename -k|--kustomize": "read",
    "--kubeconfig": "load",
    "--from-file --from-env-file": "mention",
    "-A|--all-namespaces --all -i|--stdin -t|--tty -w|--watch": "",
  },
  subcommands: {
    "delete drain cordon": { does: "irreversible", operands: "text" },
    taint: { verbs: { "*:NoExecute": "irreversible" } },
    scale: { reader: readScale },
    rollout: { verbs: { undo: "irreversible" } },
    "apply replace": { flags: { "--prune --force": "irreversible" } },
    "exec run debug": { operands: "text rest", reader: readPodCommand },
    rsh: { operands: "text remote" },
    logs: { operands: "text", flags: { "--follow|-f": "" } },
    "cp rsync": { operands: "text", flags: { "--delete": "irreversible" }, reader: readMachineCopy },
    get: { operands: "text", flags: { "--template": "text" }, reader: readResourceQuery },
    "describe explain auth top wait port-forward label annotate": { operands: "text" },
    version: { flags: { "--client": "local" } },
    "completion options": localQuery,
    plugin: { subcommands: { list: localQuery }, otherwise: {} },
    kustomize: {
      does: "local readsHere",
      operands: "read",
      flags: { "--enable-alpha-plugins --enable-exec": "launcher" },
    },
    config: {
      flags: { "--raw --flatten": "credential" },
      subcommands: { "view current-context get-contexts get-clusters get-users": localQuery },
      otherwise: { verbs: { "delete-* unset": "irreversible" } },
    },
  },
  otherwise: { does: "anyVerb" },
};

export const kubernetes = (): Family => ({
  "kubectl|oc|kubecolor": {
    ...kubectl,
    strict: "kubectl oc",
    examples: { "kubectl delete -f app.yml": "command.irreversible", "kubectl version --client": "command.local" },
  },
  helm: {
    flags: {
      ...DRY_RUN,
      "-n|--namespace --kube-context --set --set-string --version --timeout": "text",
      "-f|--values": "read",
      "--set-file": "mention",
      "--post-renderer": "launch",
      "--repo": "address network",
      "--destination --output-dir --untardir": "write",
      "--untar": "",
    },
    subcommands: {
      "lint template version show": { does: "readsHere" },
      create: { operands: "write" },
      package: { does: "writesHere", flags: { "-d": "write" } },
      "env completion": localQuery,
      "repo plugin dependency|dep": { subcommands: { "list|ls": localQuery }, otherwise: usesNetwork },
      upgrade: { does: "network", flags: { "--force --reset-values": "irreversible" } },
      "uninstall|delete|del|un rollback push": destroysRemotely,
    },
    otherwise: usesNetwork,
    strict: true,
    examples: {
      "helm delete x --dry-run=none": "command.irreversible",
      "helm template app ./chart": "command.everyday",
    },
  },
  kustomize: {
    does: "readsHere",
    operands: "read",
    flags: { "-o|--output": "write" },
    strict: true,
    examples: { "kustomize ../outside/x": "path.outside", "kustomize a.txt": "command.everyday" },
  },
  "minikube kind k3d k3s microk8s kubeadm kops helmfile argocd flux istioctl skaffold tilt velero": {
    does: "anyVerb",
    flags: { ...DRY_RUN, "--prune": "irreversible" },
    subcommands: {
      "version completion": localQuery,
      kubectl: {
        does: "noFlags",
        operands: "text",
        reader: (call) => ({
          output: call.analyseProgram(["kubectl", ...call.operands.slice(call.operands[0] === "--" ? 1 : 0)]),
        }),
      },
      ssh: { does: "network", operands: "remote" },
      "reset uninstall down": destroysRemotely,
    },
    otherwise: usesNetwork,
    strict: "minikube kind k3d",
    examples: { "istioctl uninstall --purge": "command.irreversible", "minikube version": "command.local" },
  },
});
