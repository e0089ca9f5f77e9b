// Words are plain strings. What cannot be known yet is a marker inside the string, so it travels wherever the text does.
// The markers are Unicode noncharacters; one that a command brings itself only makes its word less known.

export const UNKNOWN = "\uFDD0";
/** Unknown, and it came from the network. */
export const DOWNLOADED = "\uFDD1";
/** Unknown, and it holds the whole environment. */
export const ENVIRONMENT = "\uFDD2";
/** A variable that nothing seems to set for a script. It is most likely empty. */
export const UNSET = "\uFDEF";

// Unknown text of a known shape. It is one word, and leads to no other folder.
/** Any whole number, or a date made of digits. */
export const SOME_NUMBER = "\uFDD3";
/** The name of a commit, a branch, a user or a host. */
export const SOME_NAME = "\uFDD4";
/** `$!`: the process id of a job that the line itself started. */
export const OWN_JOB = "\uFDD5";

const FIRST_LIST = 0xfdd6;
const LAST_LIST = 0xfdee;

/** Whether every character is known. */
export function isKnown(text: string): boolean {
  return !/[\uFDD0-\uFDEF]/.test(text);
}

/** Whether the text is known, but for any numbers and names in it. */
export function hasKnownShape(text: string): boolean {
  return !/[\uFDD0-\uFDD2\uFDD6-\uFDEF]/.test(text);
}

/** Whether a part is wholly unknown, rather than of a known shape or one of a known list of paths. */
export function hasHole(text: string): boolean {
  return /[\uFDD0-\uFDD2\uFDEF]/.test(text);
}

export function isNumber(text: string): boolean {
  return /^-?[\d\uFDD3\uFDD5]+$/.test(text);
}

/** Text that is made from the given ones in a way that we do not follow. */
export function derivedFrom(...texts: readonly string[]): string {
  if (texts.some((text) => text.includes(DOWNLOADED))) return DOWNLOADED;
  return texts.some((text) => text.includes(ENVIRONMENT)) ? ENVIRONMENT : UNKNOWN;
}

export function listMarker(index: number): string {
  return FIRST_LIST + index <= LAST_LIST ? String.fromCharCode(FIRST_LIST + index) : UNKNOWN;
}

export function listIndexes(text: string): number[] {
  return [...new Set(text.match(/[\uFDD6-\uFDEE]/g))].map((marker) => marker.charCodeAt(0) - FIRST_LIST);
}

export function printable(text: string): string {
  return isKnown(text) ? text : text.replace(/[\uFDD0-\uFDEF]+/g, "…");
}
