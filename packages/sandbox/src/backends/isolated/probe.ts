import { findProgram } from "@asw/core/processes";
import { trustedPath } from "../../layout/isolated/system.js";
import { runInContainer, startBriefly } from "./run.js";

/**
 * Finds bubblewrap and tries it, since only a real run shows whether the kernel lets it work. Resolves with the command
 * that starts it so that nothing inside can make a user namespace, in which a mask could be renamed away.
 */
export async function probeBubblewrap(writeRoots: readonly string[]): Promise<string[]> {
  if (process.platform !== "linux") throw new Error("this system is not Linux");
  const bwrap = trustedProgram("bwrap", "bubblewrap", writeRoots);
  try {
    return await tryOut([bwrap, "--disable-userns"], ":");
  } catch (error) {
    if (!/Unknown option --disable-userns/.test(String(error))) throw error;
    const unshare = trustedProgram("unshare", "util-linux", writeRoots);
    const check = `if "$0" --user /bin/sh -c :; then echo "a command could make a user namespace" >&2; exit 1; fi`;
    return tryOut(withNamespaceLimit(unshare, bwrap), check, unshare);
  }
}

/** A program from a folder in which no command can have planted it. */
export function trustedProgram(name: string, packageName: string, writeRoots: readonly string[]): string {
  const program = findProgram(name, trustedPath(process.env, writeRoots));
  if (!program) throw new Error(`${name} (${packageName}) is not on PATH`);
  return program;
}

/**
 * Does what --disable-userns does, for bubblewrap before 0.8: an outer user namespace allows just as many more as
 * bubblewrap uses up. That is one, and a second if it has to turn from root back into another user.
 */
function withNamespaceLimit(unshare: string, bwrap: string): string[] {
  const [uid, gid] = [String(process.geteuid?.()), String(process.getegid?.())];
  const limit = `echo ${uid === "0" && gid === "0" ? 1 : 2} > /proc/sys/user/max_user_namespaces && exec "$@"`;
  return [unshare, "--user", "--map-root-user", "/bin/sh", "-c", limit, "sh", bwrap, "--uid", uid, "--gid", gid];
}

async function tryOut(starter: string[], ...script: string[]): Promise<string[]> {
  const mounts = [{ path: "/", as: "read-only" } as const];
  const container = { starter, mounts, writeRoots: ["/"], sharesNetwork: false, files: {} };
  const launch = { argv: ["/bin/sh", "-c", ...script], cwd: "/", env: {}, channels: [] };
  const { exitCode, stderr } = await runInContainer(container, launch, startBriefly);
  if (exitCode !== 0) throw new Error(stderr);
  return starter;
}
