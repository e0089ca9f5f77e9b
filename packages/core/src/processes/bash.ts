import { findProgram, searchPath } from "./find-program.js";

/** macOS keeps bash 3.2 in /bin, which lacks syntax that is judged as valid. Homebrew, MacPorts and Nix put a newer one here. */
const NEWER_ON_MACOS = ["/opt/homebrew/bin", "/usr/local/bin", "/opt/local/bin", "/run/current-system/sw/bin"];

let bashPath: string | undefined;

/** The argv that runs a line with no start-up files. Further arguments become $1 and on. */
export function bash(line: string): string[] {
  // PATH comes last, since it often starts with a project's node_modules/.bin. It is ours, as a command can set its own.
  bashPath ??= findProgram("bash", bashFolders(process.platform)) ?? findProgram("bash", searchPath(process.env));
  if (!bashPath) {
    const message = "A line with shell syntax needs bash, which is not installed. Install it, or pass an argv array.";
    throw Object.assign(new Error(message), { code: "ENOENT" });
  }
  return [bashPath, "--noprofile", "--norc", "-c", "--", line, "bash"];
}

export function bashFolders(platform: NodeJS.Platform): string[] {
  return [...(platform === "darwin" ? NEWER_ON_MACOS : []), "/bin", "/usr/bin"];
}
