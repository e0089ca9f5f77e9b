// A program cannot tell a limit from a broken machine, and neither can the model that reads its output. The kernel does
// not report what it refused, so notes go by what programs print.
import { basename, dirname, relative } from "node:path";
import { type Effect, isWithin, show } from "@asw/core";

export const DENIED: RegExp = /permission denied|EACCES|not permitted|EPERM/i;
export const READ_ONLY: RegExp = /read-only file system|EROFS|resource busy|EBUSY|cross-device link|EXDEV/i;

/** The files that tools load by themselves, and do without in silence. */
const LOADED_SILENTLY = /^\.(?:env(?!rc)|dev\.vars|npmrc|yarnrc)/i;
const NAMED_FILES = 5;
/** Enough of each end of a stream to hold an error message. */
const SEARCHED_LENGTH = 32 * 1024;

export function hiddenNote(paths: readonly string[], root: string): string {
  return `${listOf(paths, root)} hidden from this command. If a program must load a secret file, the user can list it in secrets.passFiles.`;
}

/** Those of the hidden files that a program in `cwd` would load unasked. */
export function loadedSilently(hidden: readonly string[], cwd: string): string[] {
  return hidden.filter((path) => LOADED_SILENTLY.test(basename(path)) && isWithin(dirname(path), cwd));
}

/** Whether the line runs the project's scripts or tools. Git, inline code and `python3 --version` load no settings. */
export function mayLoadSettings(effects: readonly Effect[]): boolean {
  const inline = new Set(effects.flatMap(({ rule, program }) => (rule === "command.inline-code" ? [program] : [])));
  return effects.some(
    ({ git, program, runsCode, rule }) =>
      git === undefined && !inline.has(program) && (runsCode === "unseen" || rule === "command.install"),
  );
}

/** By its whole name, so that "process.env" and ".gitignore" are not taken for .env and .git. */
export function mentions(text: string, path: string): boolean {
  const name = basename(path);
  for (let at = name ? text.indexOf(name) : -1; at >= 0; at = text.indexOf(name, at + 1)) {
    if (!/\w/.test(text.charAt(at - 1) + text.charAt(at + name.length))) return true;
  }
  return false;
}

export function listOf(paths: readonly string[], root: string): string {
  const names = paths
    .slice(0, NAMED_FILES)
    .map((path) => show(isWithin(root, path) ? relative(root, path) || "." : path));
  const more = paths.length > NAMED_FILES ? ` and ${paths.length - NAMED_FILES} more` : "";
  return `${names.join(", ")}${more} ${paths.length === 1 ? "was" : "were"}`;
}

export function endsOf(text: string): string {
  return text.length > 2 * SEARCHED_LENGTH
    ? `${text.slice(0, SEARCHED_LENGTH)}\n${text.slice(-SEARCHED_LENGTH)}`
    : text;
}
