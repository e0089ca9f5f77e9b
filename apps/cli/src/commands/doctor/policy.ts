import type { Project } from "@asw/workspace/projects";
import type { Findings } from "./check.js";

export interface PolicyStatus {
  source: Project["source"];
  /** The project's own policy file, if one is in use. */
  file: string | undefined;
  preset: string;
  confine: boolean | "auto";
}

export function checkPolicy({ root, policy, source, layers, warnings }: Project): Findings & { policy: PolicyStatus } {
  const files = layers.filter(({ name }) => name !== "remembered");
  const file = source === "default" ? undefined : files.find(({ name }) => name === "project")?.source;
  const [preset, confine] = [policy.preset ?? "standard", policy.commands?.confine ?? "auto"];
  const sources = files.map(
    ({ name, source, unaccepted }) => `${source} (${name}${unaccepted ? ", not trusted yet" : ""})`,
  );
  return {
    policy: { source, file, preset, confine },
    rows: [
      ["root", root],
      ["policy", sources.join(", ") || "the default"],
      ["preset", `${preset}, confinement ${confine === "auto" ? confine : confine ? "on" : "off"}`],
    ],
    warnings,
  };
}
