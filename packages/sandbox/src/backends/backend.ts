import type { Environment } from "../layout/paths.js";
import type { View } from "../layout/view.js";

export type BackendName = "bubblewrap" | "landlock" | "seatbelt" | "host";

/** A way to confine a program on this machine. */
export interface Backend {
  name: BackendName;
  /** What it holds, in words for a person. */
  holds: string;
  /** Whether it holds hidden and read-only paths that lie inside a writable project. */
  holdsInsideProject: boolean;
  /** The words to put before a command. */
  wrap(view: View): Words[];
}

/** A part of a command line. */
export interface Words {
  words: readonly string[];
  /** They are to be left out if this path has gone by the time the command starts. */
  ifPresent?: string;
}

export interface Machine {
  env: Environment;
  /** No back end's program is taken from these. The project comes first. */
  writable: readonly string[];
}

/** Throws with the cause if the back end does not work. */
export type Probe = (backend: Backend, script?: string) => Backend;

export const HOLDS_ALL = "writes outside the project, protected paths, secret files and sockets that lead out";
