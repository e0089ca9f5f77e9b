import { quote } from "@asw/core/processes";
import { trustedProgram } from "../../layout/programs.js";
import type { Machine } from "../backend.js";

/** Starts bubblewrap so that nothing inside can make a user namespace, in which a mask could be renamed away. */
export interface Starter {
  words: string[];
  /** A script that fails inside if that does not hold. */
  check: string;
}

export function currentStarter({ env, writable }: Machine): Starter {
  if (process.platform !== "linux") throw new Error("this system is not Linux");
  return { words: [trustedProgram("bwrap", "bubblewrap", env, writable), "--disable-userns"], check: ":" };
}

/**
 * Bubblewrap before 0.8 lacks --disable-userns, so an outer user namespace allows just as many more as bubblewrap uses
 * up. That is one, and a second if it has to turn from root back into another user. Any other `failure` is thrown again.
 */
export function olderStarter({ env, writable }: Machine, failure: unknown): Starter {
  if (!/Unknown option --disable-userns/.test(String(failure))) throw failure;
  const bwrap = trustedProgram("bwrap", "bubblewrap", env, writable);
  const unshare = trustedProgram("unshare", "util-linux", env, writable);
  const [uid, gid] = [String(process.geteuid?.()), String(process.getegid?.())];
  const limit = `echo ${uid === "0" && gid === "0" ? 1 : 2} > /proc/sys/user/max_user_namespaces && exec "$@"`;
  return {
    words: [unshare, "--user", "--map-root-user", "/bin/sh", "-c", limit, "sh", bwrap, "--uid", uid, "--gid", gid],
    check: `if ${quote(unshare)} --user /bin/sh -c :; then echo "a command could make a user namespace" >&2; exit 1; fi`,
  };
}

/** Bubblewrap takes 9,000 arguments, and a mount needs up to six. */
export function assertFewMounts(count: number): void {
  if (count > 1_200) throw new Error("there are over 1200 secret, protected or writable paths");
}
