import type { Project } from "@asw/workspace/projects";
import type { Findings } from "./check.js";

/** Says what holds the `network` lists, and warns of keys that do nothing without confinement. */
export async function checkNetwork({ policy }: Project): Promise<Findings> {
  const { network, secrets, commands } = policy;
  const confined = commands?.confine === true;
  const warnings = [
    network?.expose?.length && !confined ? "network.expose has no effect while commands.confine is not true." : [],
    secrets?.passFiles?.length && commands?.confine === false
      ? "secrets.passFiles has no effect while commands.confine is false."
      : [],
  ].flat();
  if (!network) return { warnings };
  const lists = `${network.allow?.length ?? 0} allowed and ${network.deny?.length ?? 0} denied hosts.`;
  const holder = confined
    ? "The proxy holds confined commands to them."
    : "They count only for the hosts that a request names, since commands.confine is not true.";
  return { rows: [["network", `${lists} ${holder}`]], warnings };
}
