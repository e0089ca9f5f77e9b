import { attempt } from "../files/disk.js";
import { nativeLocks } from "./lock.js";

/** These vouch for the old content or give it privileges, and a plain write drops them too. */
const TIED_TO_CONTENT: readonly string[] = ["security.capability", "security.evm", "security.ima"];
const LINUX_ACL = "system.posix_acl_access";

/**
 * Gives a new file the extended attributes of the one that it replaces, as far as the process may set them. On Linux
 * they include the ACL, without which the file's group would get all that any entry allowed. Node has no call for them.
 */
export function copyAttributes(from: number, to: number): void {
  const addon = nativeLocks();
  if ("reason" in addon) return;
  const names = attempt(() => addon.listAttrsSync(from)) ?? [];
  // The new file may have inherited an ACL from its folder.
  if (!names.includes(LINUX_ACL)) attempt(() => addon.removeAttrSync(to, LINUX_ACL));
  // The ACL goes last, since it can take away the right to set the others.
  for (const name of names.toSorted((a, b) => Number(a === LINUX_ACL) - Number(b === LINUX_ACL))) {
    const value = TIED_TO_CONTENT.includes(name) ? null : attempt(() => addon.getAttrSync(from, name));
    if (value) attempt(() => addon.setAttrSync(to, name, value));
  }
}
