/**
 * What a program does with its words. Keys of `flags` and `subcommands` list names: "|" joins spellings of one thing,
 * and a space separates things that are described alike. Roles and traits are words separated by spaces.
 */
export interface ProgramSpec {
  /** Traits, such as "network". Those of a program also hold for its subcommands. */
  does?: string;
  /** The role of each operand. The last one repeats, or the one that ends in "...". Default: "mention". */
  operands?: string;
  /** For each flag: a role for each value that it takes, and traits. A flag that is not listed is judged both with a value and without. */
  flags?: Record<string, string | FlagSpec>;
  subcommands?: Record<string, ProgramSpec>;
  /** For a subcommand that is not listed. Default: it is unknown. */
  otherwise?: ProgramSpec;
  /** Traits for operands that match a glob, for programs with too many subcommands to list. */
  verbs?: Record<string, string>;
  /** The safe way to do it. */
  hint?: string;
}

/** A flag that also changes the roles of the operands. */
export interface FlagSpec {
  is?: string;
  operands: string;
}

/** What an operand or a flag's value is to the program. */
export const ROLES = {
  text: "a pattern, a message or a number: never a path",
  mention: "may be anything; counts only if it names a secret file",
  look: "a path whose name or size is looked at",
  entry: "like `look`, but a link stands for itself",
  search: "a file or folder that is searched or counted",
  read: "a path that is read",
  bundle: "a file or folder that is read whole, into an archive or an upload",
  load: "an environment or key file that is handed to a runtime",
  data: "text, or a file that is read if it follows an @",
  revision: "a git revision or a path, also as REVISION:PATH",
  glob: "a pattern for the names of the files to read",
  write: "a path that is written",
  tree: "a path that is changed with all under it",
  delete: "a path that is removed",
  disk: "a disk or an image that is formatted",
  folder: "the folder that the program works in",
  script: "a file of code that is run; the words after it are its arguments",
  preload: "a module that is loaded before the script",
  setting: "a target, or NAME=value that acts like a variable",
  code: "inline code in some language",
  sql: "statements for a database",
  shell: "shell code that is run",
  launch: "a command that the program starts as a helper",
  command: "a program that is run; the words after it are its arguments",
  rest: "the first of the words that a reader of ours takes over",
  address: "a URL or a host that is reached",
  remote: "a command that runs on another machine or in a container",
} as const;

/** What a program, a subcommand or a flag does, or how it is spelt. */
export const TRAITS = {
  network: "uses the network",
  download: "uses the network, and prints or saves what it gets",
  install: "installs or changes packages",
  runner: "may fetch a package and run it",
  signal: "signals other processes",
  inline: "runs inline code",
  launcher: "makes the program launch or load another",
  unknown: "has effects that are not described",
  unclear: "has effects that cannot be worked out",
  irreversible: "cannot be undone",
  privilege: "gains privileges",
  system: "changes the machine outside the workspace",
  credential: "prints a stored credential",
  protected: "changes protected settings",
  forPerson: "may be run only by a person",
  harm: "is known harm",
  dryRun: "cancels `irreversible` and `system`",
  local: "only shows local information, which cancels `network`, `install`, `runner`, `signal`, `unknown` and `system`",
  global: "installs outside the project; an allow rule must name this flag",
  anyVerb: "takes verbs that are not listed, of which those that destroy count as irreversible",
  runsTasks: "its operands are the project's own tasks, of which those named for destroying data count as irreversible",
  discardsNamed: "discards only the local work that it names",
  discardsAll: "discards local work wholesale",
  fromLockfile: "installs exactly what a lockfile names",
  namesChanges: "changes no file but those that its words name",
  changesMore: "cancels `namesChanges`",
  gitReads: "only looks at the repository",
  gitChanges: "cancels `gitReads`",
  gitConfigures: "changes the repository's settings",
  readsHere: "reads the current folder",
  writesHere: "writes in the current folder",
  orHere: "takes the current folder if no path is given",
  dereferences: "makes an `entry` stand for what it leads to",
  followsLinks: "follows links while it searches",
  printsPaths: "prints paths from under its operands",
  printsLines: "prints some of the lines of its input, unchanged",
  printsNumber: "prints a number, or a date made of digits",
  printsName: "prints the name of a user, a host or a commit, or compiler flags: nothing that leads to another folder",
  printsEnvironment: "prints the whole environment, if it has no operand",
  attached: "a flag whose value, if any, is joined to it",
  joined: "under `wordFlags`, a one-letter flag whose value may be joined to it",
  wordFlags: "flags with one dash are words, not clusters of letters",
  flagsFirst: "its flags count only before the subcommand",
  noFlags: "every word is an operand",
} as const;

export type Role = keyof typeof ROLES;
export type Trait = keyof typeof TRAITS;
