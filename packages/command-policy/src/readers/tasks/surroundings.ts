/** One process that a task runner would start. */
export interface Step {
  /** For a person: "the target clean". */
  title: string;
  argv: readonly string[];
  folder: string;
  /** Laid over the environment. */
  exported: ReadonlyMap<string, string>;
  input?: string;
}

/** All that the reading of a Makefile or a justfile may know or do. Paths are absolute, and nothing is ever run. */
export interface Surroundings {
  /** Undefined if there is no such file. A secret file is there, but its text stays unknown. */
  read(path: string): string | { isSecret: true } | undefined;
  /** The paths that exist and match, written as the pattern is. */
  glob(pattern: string, folder: string): string[];
  /** Whether the file exists, and the line has not removed it so far. */
  isUntouched(path: string): boolean;
  variable(name: string): string | undefined;
  /** Judges a process, and returns what it would print. */
  judge(step: Step): string;
  /** Judges a file that the runner writes by itself. */
  write(path: string): void;
  /** Answers a question that only running could settle. The file is read again with the other answer. */
  guess(question: string): boolean;
  /** Says that something may run which was not judged. */
  cannotRead(): void;
  /** Until that has been said. */
  readonly isFullyRead: boolean;
  /** Counts the work on a text, and throws when it is too long or the work too much. */
  count(text: string): string;
  /** The same before a text of this many characters is built. */
  reserve(characters: number): void;
  /** Throws when it is nested too deeply. */
  nested<T>(work: () => T): T;
}
