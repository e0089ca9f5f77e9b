import { statSync } from "node:fs";
import { join } from "node:path";
import { stateFolder } from "@asw/workspace/internal";
import { bundleStamp } from "../code-cache.js";

/** macOS cuts a socket's path at 104 bytes, and a starting resident adds its process id. */
const MAX_ADDRESS_BYTES = 95;
/** These follow the agent's folder, which each call names anew. No verdict reads them. */
const FOLDER_VARIABLES: readonly string[] = ["PWD", "OLDPWD"];

/** Only the user can enter it, and no agent may write there. */
export function residentsFolder(): string {
  return join(stateFolder(), "resident");
}

/** Names the last call that found no resident. */
export function lastCallerFile(): string {
  return join(residentsFolder(), "last-caller");
}

/** All that an answer depends on, but for the call and the disk. A resident serves only callers whose own is the same. */
export function identityOf(args: readonly string[]): string {
  const program = [process.execPath, process.version, process.execArgv, import.meta.dirname, bundleStamp(), args];
  const variables = Object.entries(process.env).filter(([name]) => !FOLDER_VARIABLES.includes(name));
  // A container may share the state folder, and see other files at the same paths.
  const view = [process.getuid?.(), statSync("/proc/self/ns/mnt", { throwIfNoEntry: false })?.ino];
  return JSON.stringify([program, variables, view]);
}

/** The path of the resident's socket, or undefined where there can be none. */
export function addressOf(identity: string): string | undefined {
  // Loading node:crypto costs as much as the whole answer, and two identities that share a name only lose time.
  let sum = 0;
  for (let index = 0; index < identity.length; index++) sum = (sum * 31 + identity.charCodeAt(index)) % 0x3ffffd;
  const address = join(residentsFolder(), sum.toString(36));
  return process.platform !== "win32" && Buffer.byteLength(address) <= MAX_ADDRESS_BYTES ? address : undefined;
}
