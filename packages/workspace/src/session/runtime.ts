import { isAddonMissing, whyNoLocks } from "@asw/core/locks";
import type { FullPolicy } from "../policy/policy.js";
import { failure } from "../text/errors.js";

/**
 * Undo needs the native lock. Where the builder can bring that back, opening fails with the remedy. On a platform that
 * has no build of it there is none, so the workspace opens and each save says that it failed.
 */
export function assertRuntimeFits({ undo }: FullPolicy): void {
  if (!undo?.enabled || !isAddonMissing()) return;
  const optOut = "To work without undo, set undo.enabled to false in the policy.";
  throw failure("ERR_NO_LOCKS", `Undo cannot work here. ${whyNoLocks()} ${optOut}`);
}
