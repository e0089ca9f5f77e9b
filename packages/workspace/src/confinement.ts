import { basename, dirname, join, resolve } from "node:path";
import { defaultKeyFile } from "@asw/audit-chain/internal";
import { realPath, stateFolder } from "@asw/core/internal";
import { PROTECTED_BY_DEFAULT } from "@asw/path-guard/internal";
import { Confinement } from "@asw/sandbox";
import type { Pipeline } from "./pipeline.js";

const made: WeakMap<Pipeline, Confinement> = /* @__PURE__ */ new WeakMap();

/** The confinement of a workspace's commands, if its policy asks for one. */
export function confinementOf(pipeline: Pipeline): Confinement | undefined {
  if (pipeline.judge.policy.commands.confine && !made.has(pipeline)) made.set(pipeline, create(pipeline));
  return made.get(pipeline);
}

/** Hands over the answers of the same guards that judge requests. */
function create({ judge: { root, rules, secrets }, journal }: Pipeline): Confinement {
  const real = (path: string): string => realPath(resolve(path));
  const state = real(stateFolder());
  const log = real(journal.file);
  const settingsFolders = new Set(PROTECTED_BY_DEFAULT.map(dirname));
  return new Confinement({
    writeRoots: [root, ...rules.writeRoots],
    readRoots: rules.readRoots,
    hidden: [state, real(defaultKeyFile()), log],
    quarantine: join(state, "quarantine"),
    // A log's lock, checkpoint and torn lines are named after it.
    isSecret: (path) => path.startsWith(`${log}.`) || secrets.shield.checkName(path).verdict !== "allow",
    isProtected: (path) => rules.judge(path, path, "write").rule === "path.protected" && !cameWithPackage(path),
    holdsSettings: (path) => settingsFolders.has(basename(path)) && !path.includes("/node_modules/"),
  });
}

/** Packages often ship their authors' settings, which must not keep them from being installed or removed. */
function cameWithPackage(path: string): boolean {
  return path.includes("/node_modules/") && PROTECTED_BY_DEFAULT.some((name) => `${path}/`.includes(`/${name}/`));
}
