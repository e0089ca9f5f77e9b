import { isAddonMissing, whyNoLocks } from "@asw/core/locks";
import type { FullPolicy } from "../policy/policy.js";
import { failure } from "../text/errors.js";

/** Fails, with the remedy, if a bundle or a runtime other than Node keeps a guard that the policy wants from working. */
export function assertRuntimeFits({ undo, commands, network }: FullPolicy): void {
  // A platform that has no build of the lock has no remedy either, so there the workspace opens and each save reports it.
  if (undo?.enabled && isAddonMissing()) {
    const optOut = "To work without undo, set undo.enabled to false in the policy.";
    throw failure("ERR_NO_LOCKS", `Undo cannot work here. ${whyNoLocks()} ${optOut}`);
  }
  if (process.versions.bun && commands.confine === true && network) {
    const cause = "The network proxy cannot work under Bun, whose child_process module lacks a part that it needs.";
    throw failure("ERR_UNSUPPORTED_RUNTIME", `${cause} Run the program with Node, or remove the policy's network key.`);
  }
}
