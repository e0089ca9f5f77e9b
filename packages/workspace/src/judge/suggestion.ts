import type { Effect, Judgement } from "@asw/core";
import { formatHost, parseHost } from "../policy/hosts.js";
import { isLocked } from "../policy/keys.js";
import type { FullPolicy, Policy } from "../policy/policy.js";

/** The narrowest policy that settles every question of a judgement, if each of them may be remembered. */
export function suggestionFor({ verdict, effects }: Judgement, policy: FullPolicy): Policy | undefined {
  if (verdict !== "ask") return undefined;
  const [commands, hosts, unconfined] = [new Set<string>(), new Set<string>(), new Set<string>()];
  let lacksBackend = false;
  for (const effect of effects.filter((each) => each.verdict === "ask")) {
    if (effect.rule === "confine.unavailable") {
      if (isLocked("commands.confine", policy.locked)) return undefined;
      lacksBackend = true;
      continue;
    }
    if (effect.rule === "confine.lift") {
      if (!effect.unconfinedRules || isLocked("commands.unconfined", policy.locked)) return undefined;
      for (const rule of effect.unconfinedRules) unconfined.add(rule);
      continue;
    }
    // A rule for the command would reach the host just as well.
    if (effect.host !== undefined && isLocked("network.allow", policy.locked)) return undefined;
    const host = rememberableHost(effect, policy);
    if (host !== undefined) hosts.add(host);
    else if (effect.allowRule !== undefined && !isLocked("commands.allow", policy.locked))
      commands.add(effect.allowRule);
    else return undefined;
  }
  const forCommands = {
    ...(commands.size > 0 && { allow: [...commands] }),
    ...(unconfined.size > 0 && { unconfined: [...unconfined] }),
    // Remembered, this holds for the machine, and only while no back end works on it.
    ...(lacksBackend && { confine: false }),
  };
  const hasCommands = Object.keys(forCommands).length > 0;
  if (!hasCommands && hosts.size === 0) return undefined;
  return {
    ...(hasCommands && { commands: forCommands }),
    ...(hosts.size > 0 && { network: { allow: [...hosts] } }),
  };
}

function rememberableHost({ rule, host }: Effect, policy: FullPolicy): string | undefined {
  if (rule !== "command.network" || host === undefined) return undefined;
  // A first `network` key would move every confined command behind the proxy, which is more than was asked about.
  if (policy.commands.confine === true && !policy.network) return undefined;
  const parsed = parseHost(host);
  return parsed && formatHost(parsed);
}
