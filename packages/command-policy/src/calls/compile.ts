import { type FlagSpec, type Named, type ProgramSpec, ROLES, type Role, type Trait } from "../model/spec.js";
import { globMatcher } from "../shell/patterns.js";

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
  otherwise?: ProgramSpec;
  verbs: { matcher: RegExp; traits: Trait[] }[];
  hint?: string;
  spec: ProgramSpec;
}

const compiled = new WeakMap<ProgramSpec, Program>();

/** Done on first use, since a short-lived process meets only a few programs. */
export function compile(spec: ProgramSpec): Program {
  let program = compiled.get(spec);
  if (!program) {
    program = {
      traits: wordsOf(spec.does) as Trait[],
      operands: operandsOf(spec.operands ?? "mention"),
      flags: byName(spec.flags ?? {}, flagOf),
      subcommands: spec.subcommands && indexSpecs(spec.subcommands),
      otherwise: spec.otherwise,
      verbs: Object.entries(spec.verbs ?? {}).flatMap(([globs, traits]) =>
        wordsOf(globs).map((glob) => ({ matcher: globMatcher(glob), traits: wordsOf(traits) as Trait[] })),
      ),
      hint: spec.hint,
      spec,
    };
    compiled.set(spec, program);
  }
  return program;
}

export function indexSpecs(specs: Readonly<Record<string, ProgramSpec>>): Map<string, Named> {
  return byName(specs, (name, spec) => ({ name, spec }));
}

export function roleAt({ roles, repeats }: Operands, index: number, count: number): Role {
  const fromEnd = roles.length - (count - index);
  // `cp a` has too few operands for "read... write"; what is there counts from the start.
  const trailing = fromEnd > repeats && index > 0;
  return roles[index < repeats ? index : trailing ? fromEnd : repeats] ?? "mention";
}

export function wordsOf(text: string | undefined): string[] {
  return text?.match(/\S+/g) ?? [];
}

function byName<Given, Made>(
  table: Readonly<Record<string, Given>>,
  make: (name: string, given: Given) => Made,
): Map<string, Made> {
  const map = new Map<string, Made>();
  for (const [key, given] of Object.entries(table)) {
    for (const group of wordsOf(key)) {
      const spellings = group.split("|");
      const made = make(spellings[0] ?? group, given);
      for (const spelling of spellings) map.set(spelling, made);
    }
  }
  return map;
}

function flagOf(name: string, given: string | FlagSpec): Flag {
  const words = wordsOf(typeof given === "string" ? given : given.is);
  return {
    name,
    roles: words.filter((word) => word in ROLES) as Role[],
    traits: words.filter((word) => !(word in ROLES)) as Trait[],
    operands: typeof given === "string" ? undefined : operandsOf(given.operands),
  };
}

function operandsOf(pattern: string): Operands {
  const words = wordsOf(pattern);
  const marked = words.findIndex((word) => word.endsWith("..."));
  return {
    roles: words.map((word) => word.replace("...", "") as Role),
    repeats: marked < 0 ? words.length - 1 : marked,
  };
}
