import { basename, dirname, resolve } from "node:path";
import { show } from "@asw/core";
import { absolute, codeOf } from "@asw/core/files";
import { z } from "zod";
import { expandHome } from "../policy/surroundings.js";
import { AgentSafeWorkspace } from "../session/workspace.js";
import { failure } from "../text/errors.js";

export function pathInput(what: string): z.ZodString {
  return z.string().describe(`${what}: absolute, or relative to the first allowed directory`);
}

/** The path that a model means. The workspace still judges whatever comes of it. */
export function meantPath(ws: AgentSafeWorkspace, path: string): string | Promise<string> {
  // Taken as it stands, this would make a file with a backslash in its name and report success.
  if (process.platform !== "win32" && /^[a-z]:([\\/]|$)/i.test(path)) {
    throw failure("EINVAL", `${show(path)} is a Windows path, and this is not Windows.`);
  }
  return hasTwoSpellings(path) ? spelledAsOnDisk(ws, path) : path;
}

export function fullPath(ws: AgentSafeWorkspace, path: string): string {
  return resolve(ws.root, expandHome(path, AgentSafeWorkspace.stateOf(ws).surroundings.home));
}

/** In the reference server a glob that ends in a globstar matches what a folder holds, but not the folder. */
export function referenceGlob(glob: string): string {
  return glob.endsWith("/**") ? `${glob}/*` : glob;
}

/** Files from macOS often spell "é" as "e" and an accent, and a model writes it as one character. */
async function spelledAsOnDisk(ws: AgentSafeWorkspace, path: string): Promise<string> {
  if (!hasTwoSpellings(path) || !(await isMissing(ws, path))) return path;
  const folder = await spelledAsOnDisk(ws, dirname(path));
  const name = basename(path);
  const entries = await ws.list(folder).catch(() => []);
  const twins = entries.filter((entry) => entry.name.normalize() === name.normalize());
  const [twin, ...others] = twins.some((entry) => entry.name === name) ? [] : twins;
  if (others.length > 0) throw failure("EINVAL", `${show(name)} matches several names that look alike.`);
  return twin || folder !== dirname(path) ? absolute(folder, twin?.name ?? name) : path;
}

function hasTwoSpellings(path: string): boolean {
  return path.normalize("NFC") !== path.normalize("NFD");
}

async function isMissing(ws: AgentSafeWorkspace, path: string): Promise<boolean> {
  if (!mayRead(ws, path)) return false;
  return ws.stat(path).then(
    () => false,
    (error: unknown) => codeOf(error) === "ENOENT",
  );
}

/** For look-ups that the model did not ask for, which should not stand in the log as its refused requests. */
export function mayRead(ws: AgentSafeWorkspace, path: string): boolean {
  return ws.check({ kind: "read", path }).verdict === "allow";
}
