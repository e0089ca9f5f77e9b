import type { ProgramSpec, Role, Trait } from "./spec.js";

/** A description of a program or a subcommand, under its first spelling. */
export interface Named {
  readonly name: string;
  readonly spec: ProgramSpec;
  readonly program: Program;
}

export interface Operands {
  roles: Role[];
  /** The index of the role that repeats. */
  repeats: number;
}

export interface Flag {
  /** Its first spelling in the table. */
  name: string;
  roles: Role[];
  traits: Trait[];
  operands?: Operands;
}

/** A spec with its lists of names taken apart. */
export interface Program {
  traits: Trait[];
  operands: Operands;
  flags: Map<string, Flag>;
  subcommands?: Map<string, Named>;
  otherwise?: Named;
  verbs: { matcher: RegExp; traits: Trait[] }[];
  hint?: string;
  spec: ProgramSpec;
}
