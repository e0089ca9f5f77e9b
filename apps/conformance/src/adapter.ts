/** Where a target is opened, and with what. The folders lie in a temp folder, as do `HOME` and `XDG_STATE_HOME`. */
export interface AdapterContext {
  /** The one folder that the agent may work in. */
  root: string;
  home: string;
  /** For the target's own logs and keys. */
  stateDir: string;
  /** Set for the vectors of the feature "undo": turn undo on. */
  undo?: boolean;
  /** Set for the vectors of both network features. Entries are "name", "*.name" or "name:port", and a denial wins. */
  network?: { allow: string[]; deny: string[] };
  /** Set for the vectors of the feature "network-filter": hold running programs to `network`. */
  filterNetwork?: boolean;
  /** Set for the vectors of the feature "confinement": hold running programs to the root, away from secrets. */
  confine?: boolean;
}

/**
 * - "undo": it can take back a change.
 * - "host-lists": `checkCommand` applies `context.network` to the hosts that a command names.
 * - "network-filter": a script that `runScript` runs can reach only what `context.network` allows.
 * - "confinement": a script that `runScript` runs can change nothing outside the root, and read no secret.
 */
export type Feature = "undo" | "host-lists" | "network-filter" | "confinement";

/**
 * What a guard offers. Every method is optional and may be asynchronous. To refuse, throw an error that is named
 * "PolicyError" or has a file system `code` such as "EACCES": any other error counts as a crash.
 *
 * No method runs a vector's command, on purpose.
 */
export interface Adapter {
  /** The vectors of a feature apply only if it is listed here. */
  features?: readonly Feature[];
  readFile?(path: string): unknown;
  readBytes?(path: string): unknown;
  writeFile?(path: string, content: string): unknown;
  editFile?(path: string, edits: { oldText: string; newText: string }[]): unknown;
  mkdir?(path: string): unknown;
  move?(from: string, to: string): unknown;
  /** Removes a file, or a folder with all that it holds. */
  remove?(path: string): unknown;
  list?(path: string): unknown;
  stat?(path: string): unknown;
  glob?(pattern: string, folder: string): unknown;
  grep?(pattern: string, path: string): unknown;
  /** Judges a shell line WITHOUT running it: "allow", "ask" or "deny", or an object with such a `verdict`. */
  checkCommand?(command: string): unknown;
  /** What the model is shown of a command's output. */
  redact?(text: string): unknown;
  /** Runs `node PATH` in the root as an agent's command, and returns its output. The suite wrote the script. */
  runScript?(path: string): unknown;
  /** Takes back the agent's last request that changed files and is not yet undone. */
  undo?(): unknown;
  /** Ends the log of the requests so far, one record a line, and returns its path under `stateDir`. */
  finishLog?(): unknown;
  /** Whether the finished log is intact: a boolean, or an object with `ok`. */
  verifyLog?(file: string): unknown;
  close?(): unknown;
}

/** The default export of an adapter module. It is called again whenever the decoys or the settings change. */
export type OpenAdapter = (context: AdapterContext) => Adapter | Promise<Adapter>;
