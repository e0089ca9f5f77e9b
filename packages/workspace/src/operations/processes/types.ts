import type { ExecOptions, ExecResult } from "@asw/command-policy";

/** A command that runs in the background. */
export interface Job {
  /** The id of its first process, in decimal. */
  readonly id: string;
  /** Resolves once the job has ended, however it ends. */
  readonly result: Promise<ExecResult>;
  /** The redacted output of both streams since the last call. Past `maxOutputBytes`, the middle is left out. */
  read(): string;
  /** Sends text to its standard input. If the job runs its input as code, the text is judged first. */
  write(text: string): Promise<void>;
  /** Ends the job and all that it started. */
  stop(): Promise<ExecResult>;
}

/** Runs commands one after the other, and keeps the folder and the exported variables from each for the next. */
export interface Shell {
  exec(command: string | readonly string[], options?: ExecOptions): Promise<ExecResult>;
}
