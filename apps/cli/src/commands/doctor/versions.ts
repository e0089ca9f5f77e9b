import { spawnSync } from "node:child_process";
import { isWithin } from "@asw/core";
import { findProgram, searchPath } from "@asw/core/processes";
import type { HostSetup } from "../../hosts/install/host-setup.js";
import type { Findings } from "./check.js";

const TIMEOUT_MS = 20_000;

/** Asks the host on PATH for its version. One that only an editor or an app has cannot be asked. */
export function checkVersion({ host, releases }: HostSetup, root: string): Findings & { version?: string } {
  // A cloned repository could bring a program of that name.
  const folders = searchPath(process.env).filter((folder) => !isWithin(root, folder));
  const version = versionOf(findProgram(releases.program, folders));
  const { tested, oldest } = releases;
  if (version === undefined) return {};
  if (oldest && isOlder(version, oldest.version)) {
    return { version, problems: [`${host.title} ${version} ${oldest.fault}. Upgrade it.`] };
  }
  if (tested === undefined || !isOlder(version, tested)) return { version };
  const risk = "so it may skip the hook for some calls or ignore parts of its answer";
  return { version, warnings: [`${host.title} ${version} is older than the tested ${tested}, ${risk}. Upgrade it.`] };
}

function versionOf(program: string | undefined): string | undefined {
  if (program === undefined) return undefined;
  const { stdout } = spawnSync(program, ["--version"], { encoding: "utf8", input: "", timeout: TIMEOUT_MS });
  return /\d+\.\d+\.\d+/.exec(stdout ?? "")?.[0];
}

function isOlder(version: string, other: string): boolean {
  return version.localeCompare(other, "en", { numeric: true }) < 0;
}
