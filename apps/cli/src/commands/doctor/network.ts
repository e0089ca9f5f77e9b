import type { Project } from "@asw/workspace/projects";
import type { Findings } from "./check.js";

/** Says what holds the `network` lists, and warns of keys that do nothing without confinement. */
export async function checkNetwork({ policy }: Project): Promise<Findings> {
  const { network, secrets, commands } = policy;
  const confined = commands?.confine === true;
  const idle = Object.entries({ "network.expose": network?.expose, "secrets.passFiles": secrets?.passFiles });
  const warnings = idle.flatMap(([key, list]) =>
    list?.length && !confined ? `${key} has no effect while commands.confine is not true.` : [],
  );
  if (!network) return { warnings };
  const lists = `${network.allow?.length ?? 0} allowed and ${network.deny?.length ?? 0} denied hosts.`;
  const holder = confined
    ? "The proxy holds confined commands to them."
    : "Without confinement they count only for the hosts that a request names.";
  return { rows: [["network", `${lists} ${holder}`]], warnings };
}
