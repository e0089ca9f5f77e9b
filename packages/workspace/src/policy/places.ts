import { join, resolve } from "node:path";
import envPaths from "env-paths";

/** The files of the layers that hold for every project. */
export interface PolicyPlaces {
  managed: string;
  user: string;
}

/** No variable or flag moves the managed file, since that would lift its rules. */
const MANAGED_FILES: Partial<Record<NodeJS.Platform, string>> = {
  darwin: "/Library/Application Support/asw/policy.json",
  win32: "C:\\ProgramData\\asw\\policy.json",
};

export function policyPlaces(): PolicyPlaces {
  const configFolder = process.env.XDG_CONFIG_HOME ? join(process.env.XDG_CONFIG_HOME, "asw") : undefined;
  return {
    managed: MANAGED_FILES[process.platform] ?? "/etc/asw/policy.json",
    user: resolve(configFolder ?? envPaths("asw", { suffix: "" }).config, "policy.json"),
  };
}
