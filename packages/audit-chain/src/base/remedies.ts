// A log that cannot be written blocks an agent, so each such error says what a person can do about it in one step.
import { dirname } from "node:path";
import { isWithin } from "@asw/core";
import { stateFolder } from "@asw/core/files";

export function rotateRemedy(file: string): string {
  return `To keep it as evidence and start a new log, a person can run \`asw audit rotate ${shellWord(file)}\`.`;
}

/** An error's message. One from Node gets a remedy added; this package's own errors have theirs already. */
export function explainLogError(error: unknown): string {
  if (!(error instanceof Error)) return String(error);
  const { code, path } = error as NodeJS.ErrnoException;
  const remedy = remedyFor(code, path === undefined || isWithin(stateFolder(), path) ? stateFolder() : dirname(path));
  return remedy && !error.message.endsWith(remedy) ? `${error.message}. ${remedy}` : error.message;
}

/** A path as one word of a command that a person will paste. */
export function shellWord(path: string): string {
  if (process.platform === "win32") return `"${path}"`;
  return /^[\w./-]+$/.test(path) ? path : `'${path.replaceAll("'", "'\\''")}'`;
}

function remedyFor(code: string | undefined, folder: string): string | undefined {
  switch (code) {
    case "ENOSPC":
    case "EDQUOT":
      return "The disk that holds the log is full. Free some space on it, and logging goes on by itself.";
    case "EFBIG":
      return "The log has reached the limit on a file's size. A person can run `asw audit rotate` to start a new one.";
    case "EROFS":
      return `The disk that holds ${folder} is read-only. Mount it for writing.`;
    case "ENOTDIR":
    case "EEXIST":
      return `A file stands where a folder of ${folder} should be. Move that file away.`;
    case "EACCES":
    case "EPERM": {
      if (!process.getuid) return `Give your account full control of ${folder}.`;
      const word = shellWord(folder);
      const command = `sudo chown -R ${process.getuid()} ${word} && chmod -R u+rwX ${word}`;
      return `The file is read-only or another user's, as after a run with sudo. To take it back, run \`${command}\`.`;
    }
    default:
      return undefined;
  }
}
