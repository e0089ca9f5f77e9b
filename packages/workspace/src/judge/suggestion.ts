import type { Effect, Judgement } from "@asw/core";
import { formatHost, parseHost } from "../policy/hosts.js";
import { isLocked } from "../policy/keys.js";
import type { FullPolicy, Policy } from "../policy/policy.js";

/** The narrowest policy that settles every question of a judgement, if each of them may be remembered. */
export function suggestionFor({ verdict, effects }: Judgement, policy: FullPolicy): Policy | undefined {
  if (verdict !== "ask") return undefined;
  const [commands, hosts] = [new Set<string>(), new Set<string>()];
  for (const effect of effects.filter((each) => each.verdict === "ask")) {
    // A rule for the command would reach the host just as well.
    if (effect.host !== undefined && isLocked("network.allow", policy.locked)) return undefined;
    const host = rememberableHost(effect, policy);
    if (host !== undefined) hosts.add(host);
    else if (effect.allowRule !== undefined && !isLocked("commands.allow", policy.locked))
      commands.add(effect.allowRule);
    else return undefined;
  }
  if (commands.size + hosts.size === 0) return undefined;
  return {
    ...(commands.size > 0 && { commands: { allow: [...commands] } }),
    ...(hosts.size > 0 && { network: { allow: [...hosts] } }),
  };
}

function rememberableHost({ rule, host }: Effect, policy: FullPolicy): string | undefined {
  if (rule !== "command.network" || host === undefined) return undefined;
  // A first `network` key would move every confined command behind the proxy, which is more than was asked about.
  if (policy.commands.confine && !policy.network) return undefined;
  const parsed = parseHost(host);
  return parsed && formatHost(parsed);
}
