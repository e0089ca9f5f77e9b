import type { Duplex, Writable } from "node:stream";

export type OutputStream = "stdout" | "stderr";

export interface ExecOptions {
  /** Relative to the executor's folder. */
  cwd?: string;
  /** Laid over the inherited environment; `undefined` removes a variable. */
  env?: Readonly<Record<string, string | undefined>>;
  /** Ten minutes by default; `Infinity` for no limit. */
  timeoutMs?: number;
  /** How much of each stream the result keeps: 1 MiB by default. */
  maxOutputBytes?: number;
  signal?: AbortSignal;
  /** Standard input, which is otherwise empty. */
  input?: string | Uint8Array;
  /** Gets all output as it comes, also past the cap. If it throws, the command is ended and the call rejects. */
  onOutput?: (text: string, stream: OutputStream) => void;
}

export interface ExecResult {
  /** `null` if a signal ended the command. */
  exitCode: number | null;
  signal: string | null;
  stdout: string;
  stderr: string;
  timedOut: boolean;
  /** Whether the command was ended by its caller: through `signal`, by stopping its job or by closing the workspace. */
  aborted: boolean;
  /** Whether a stream went past `maxOutputBytes`. */
  truncated: boolean;
  durationMs: number;
  /** What asw did that the command could not know, such as hiding a file. Absent if there is nothing to say. */
  notes?: string[];
}

/** A command with all that is settled before it is judged, so that what runs is what was judged. */
export interface PreparedCommand extends ExecOptions {
  command: string | readonly string[];
  /** Absolute, with links resolved. */
  cwd: string;
  /** The whole environment. */
  env: Record<string, string>;
  timeoutMs: number;
  maxOutputBytes: number;
}

/** Rewrites one stream. It may hold text back until it has seen what follows. */
export interface OutputFilter {
  write(text: string): string;
  /** Gives what it holds back only because a line is unfinished, such as a prompt. */
  flush?(): string;
  end(): string;
}

/** A descriptor past the standard three: text for the child to read, a reader of what it writes, both, or an open file. */
export type Channel = string | ((text: string) => void) | { connect(stream: Duplex): void } | number;

/** One process to start. */
export interface Launch {
  argv: readonly string[];
  cwd: string;
  env: Record<string, string>;
  /** Descriptors 3 and up. */
  channels: readonly Channel[];
  /** The process group to end, where that is not the child's own. */
  group?: () => number | undefined;
  /** Opens Node's IPC channel after the other descriptors, so that a Node child can send messages and sockets. */
  ipc?: boolean;
}

/** A command that has just started. */
export interface StartedProcess {
  /** Also the id of its process group. */
  pid: number;
  /** Its standard input, if that was to stay open. */
  stdin: Writable | null;
  /** Signals all of its processes, also inside a sandbox. */
  signal(signal: NodeJS.Signals): void;
}

export type Start = (launch: Launch) => Promise<ExecResult>;

/**
 * Runs a launch inside something else, by way of `start`, and may add `notes` to the result.
 * A `remark` is added to the command's standard error.
 */
export type Sandbox = (launch: Launch, start: Start, remark: (line: string) => void) => Promise<ExecResult>;
