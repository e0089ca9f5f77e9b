import { tmpdir } from "node:os";
import { relative, resolve, sep } from "node:path";
import { realPath } from "@asw/core/files";
import type { Access } from "@asw/workspace";
import type { Host } from "./host.js";

/** Whether a real path is one of the host's plans, memories or temp files. Its settings and credentials are not. */
export function isOwnFile(host: Host, real: string, access: Access): boolean {
  const { writable, readable, temp } = host.ownFiles;
  const inHome = below(host.home(), real);
  if (writable?.test(inHome) || (access === "read" && readable.test(inHome))) return true;
  return temp !== undefined && [tmpdir(), "/tmp"].some((folder) => temp.test(below(folder, real)));
}

function below(folder: string, real: string): string {
  return relative(realPath(resolve(folder)), real).replaceAll(sep, "/");
}
