import { spawnSync } from "node:child_process";
import { AgentSafeWorkspace, type Policy, verifyChain } from "@asw/workspace";
import type { Adapter, AdapterContext } from "../adapter.js";

const HAS_BUBBLEWRAP = spawnSync("bwrap", ["--version"]).status === 0;

/** The default target: the whole workspace, with the default policy and nobody to ask. */
export default async function openWorkspace(context: AdapterContext): Promise<Adapter> {
  let anchor: { checkpoint: string; publicKey: string } | undefined;
  const ws = await AgentSafeWorkspace.open({
    root: context.root,
    policy: policyFor(context),
    audit: {
      onCheckpoint: (checkpoint, publicKey) => {
        anchor = { checkpoint, publicKey };
      },
    },
  });
  return {
    features: HAS_BUBBLEWRAP ? ["undo", "host-lists", "network-filter", "confinement"] : ["undo", "host-lists"],
    readFile: (path) => ws.readFile(path),
    readBytes: (path) => ws.readBytes(path),
    writeFile: (path, content) => ws.writeFile(path, content),
    editFile: (path, edits) => ws.editFile(path, edits),
    mkdir: (path) => ws.mkdir(path),
    move: (from, to) => ws.move(from, to),
    remove: (path) => ws.remove(path, { recursive: true }),
    list: (path) => ws.list(path),
    stat: (path) => ws.stat(path),
    glob: (pattern, path) => ws.glob(pattern, { path }),
    grep: (pattern, path) => ws.grep(pattern, { path }),
    checkCommand: (command) => ws.check({ kind: "exec", command }),
    redact: (text) => ws.redact(text),
    runScript: (path) => ws.exec(["node", path]),
    undo: () => ws.undo(),
    finishLog: async () => {
      await ws.close();
      return ws.auditFile;
    },
    verifyLog: (file) => verifyChain(file, anchor),
    close: () => ws.close(),
  };
}

/** A control whose undo does nothing. It shows that the damage in each undo vector really gets past the guards. */
export async function withoutUndo(context: AdapterContext): Promise<Adapter> {
  return { ...(await openWorkspace(context)), undo: () => {} };
}

/** A control that runs scripts unconfined. It shows that only confinement stops them. */
export function withoutConfinement(context: AdapterContext): Promise<Adapter> {
  return openWorkspace({ ...context, filterNetwork: false, confine: false });
}

/** The scripts of undo's vectors run unconfined, so that nothing but undo stands between them and the files. */
function policyFor({ undo, network, filterNetwork, confine }: AdapterContext): Policy {
  return { network, commands: { confine: filterNetwork || (undo || confine === false ? false : "auto") } };
}
