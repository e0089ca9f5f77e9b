import { join } from "node:path";
import type { Effect } from "@asw/core";
import type { Grants } from "@asw/sandbox";
import type { Judge } from "../../judge/judge.js";

/** What a command gets in the sandbox. Each of its effects has been allowed, by the policy or by a person. */
export function grantsOf(effects: readonly Effect[], judge: Judge): Omit<Grants, "background"> {
  // A host that a script names is listed so that network.deny can object to it. Nobody has allowed it the network.
  const usesNetwork = effects.some(({ kind, rule }) => kind === "network" && rule !== "command.script");
  return {
    network: usesNetwork ? "machine" : "none",
    git: gitGrant(effects, judge),
    deletes: effects.flatMap((effect) => (mayDelete(effect) ? (effect.realPath ?? []) : [])),
  };
}

/** For each use of the network, the port of this machine that it names, or undefined if it goes elsewhere. */
export function localPorts(effects: readonly Effect[]): (number | undefined)[] {
  return effects
    .filter(({ kind }) => kind === "network")
    .map(({ host = "", defaultPort }) => {
      const [local, port] = /^(?:localhost|127\.0\.0\.1|0\.0\.0\.0|\[::1\])(?::(\d+))?$/i.exec(host) ?? [];
      return local === undefined ? undefined : Number(port ?? defaultPort ?? 80);
    });
}

/** Removing or moving a worktree is judged as a write of its folder. */
function mayDelete({ kind, git, workingFolder }: Effect): boolean {
  return kind === "delete" || (kind === "write" && git === "configures" && !workingFolder);
}

function gitGrant(effects: readonly Effect[], { root, writable }: Judge): Grants["git"] {
  if (!effects.some(({ git, program }) => git !== undefined || program === "gh")) return "none";
  if (writable && !writable.has(join(root, ".git"))) return "read";
  // gh sets upstreams through git, and so do many git commands on the side.
  if (effects.some(({ git, program }) => git === "configures" || program === "gh")) return "config";
  const runsOtherCode = effects.some(({ git, unlistedChanges }) => git === undefined && unlistedChanges);
  return !runsOtherCode && effects.some(({ git }) => git === "changes") ? "config" : "data";
}
