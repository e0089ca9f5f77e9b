import { resolve } from "node:path";
import { fileURLToPath } from "node:url";
import { absolute, attempt } from "@asw/core/files";
import type { HostCall } from "@asw/workspace/hosts";
import { expandHome } from "@asw/workspace/projects";
import type { Action, Host } from "../hosts/host.js";

export type HostRequest = HostCall["requests"][number];

/** What the policy has to judge for one action of an agent that stands in `cwd`. */
export function requestsOf(action: Action, cwd: string, host: Host): HostRequest[] {
  const readings = (path: string | undefined): string[] => (path === undefined ? [cwd] : readingsOf(path, cwd, host));
  switch (action.kind) {
    case "fetch":
      return [action];
    case "exec":
      return readings(action.cwd).map((folder) => ({ kind: "exec", command: action.command, cwd: folder }));
    case "search": {
      const globs = action.globs
        .flatMap((glob) => host.rewritePath?.(glob, cwd) ?? glob)
        .map((glob) => expandHome(glob));
      return readings(action.path).map((folder) => ({ kind: "search", folder, globs }));
    }
    default:
      return readings(action.path).map((path) => ({ ...action, path }));
  }
}

/**
 * Every file that a host may open for `path`. Besides a host's own rewriting, there is the file that the kernel would
 * open and the one that a host means if it tidies the path first. They differ for `link/../x`, or `.env ` with a space.
 */
export function readingsOf(path: string, cwd: string, host: Host): string[] {
  const readings = (host.rewritePath?.(path, cwd) ?? [path]).flatMap((written) => {
    const trimmed = written.trim();
    const fromUrl = trimmed.startsWith("file://") ? attempt(() => fileURLToPath(trimmed)) : undefined;
    const tidy = resolve(cwd, fromUrl ?? expandHome(trimmed));
    const literal = absolute(cwd, expandHome(written));
    return written.includes("..") || resolve(literal) !== tidy ? [tidy, literal] : [tidy];
  });
  return [...new Set(readings)];
}
