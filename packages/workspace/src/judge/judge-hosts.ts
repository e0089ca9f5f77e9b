import { type Decision, type Effect, show } from "@asw/core";
import { findAllowing, findDenying, formatHost, type Host, parseHost } from "../policy/hosts.js";
import type { FullPolicy, NetworkPolicy } from "../policy/policy.js";

export interface NetworkSetting {
  network: Pick<NetworkPolicy, "allow" | "deny">;
  preset: FullPolicy["preset"];
  /** The command is confined and the policy has a `network` key, so the proxy decides each connection. */
  behindProxy: boolean;
}

const LEFT_TO_PROXY: Decision = {
  verdict: "allow",
  rule: "network.proxy",
  reason: "The command is confined, and the proxy decides each of its connections.",
};

/** Applies the `network` key to a request's effects. An effect that it leaves alone is returned as the same object. */
export function judgeHosts(effects: readonly Effect[], setting: NetworkSetting): Effect[] {
  return effects.map((effect) => {
    const decision = decide(effect, setting);
    if (!decision) return effect;
    const { hint: _formerHint, ...facts } = effect;
    return { ...facts, ...decision };
  });
}

/** What the two lists say about a host, if anything. A denial wins. */
export function listedDecision({ allow, deny }: NetworkSetting["network"], host: Host): Decision | undefined {
  const shown = show(formatHost(host));
  const denying = findDenying(deny, host);
  if (denying !== undefined) {
    const reason = `${shown} may not be reached, since network.deny lists ${show(denying)}.`;
    return { verdict: "deny", rule: "network.deny", reason, hint: "Do without it, or tell the user why you need it." };
  }
  if (findAllowing(allow, host) === undefined) return undefined;
  return { verdict: "allow", rule: "network.allow", reason: `${shown} is listed in network.allow.` };
}

function decide(effect: Effect, { network, preset, behindProxy }: NetworkSetting): Decision | undefined {
  if (effect.verdict === "deny") return undefined;
  const host = effect.host === undefined ? undefined : parseHost(effect.host);
  const listed = host && listedDecision(network, { port: effect.defaultPort, ...host });
  if (listed?.verdict === "deny") return listed;
  if (effect.verdict !== "ask" || preset === "strict") return undefined;
  // Any other rule asks for a reason of its own, such as a new package or a remote deletion.
  const onlyConnects = effect.rule === "command.network";
  if (onlyConnects && listed) return listed;
  const followsLockfile = effect.rule === "command.install" && effect.fromLockfile;
  return behindProxy && (onlyConnects || followsLockfile) ? LEFT_TO_PROXY : undefined;
}
