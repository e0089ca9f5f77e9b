import type { Flag, Named, Operands, Program } from "../model/program.js";
import { type FlagSpec, type ProgramSpec, ROLES, type Role, type Trait } from "../model/spec.js";
import { globMatcher } from "../shell/patterns.js";

export class Description implements Named {
  readonly name: string;
  readonly spec: ProgramSpec;
  #program: Program | undefined;

  constructor(name: string, spec: ProgramSpec) {
    this.name = name;
    this.spec = spec;
  }

  /** Made on first use, since a short-lived process meets only a few programs. */
  get program(): Program {
    this.#program ??= compile(this.spec);
    return this.#program;
  }
}

export function indexSpecs(specs: Readonly<Record<string, ProgramSpec>>): Map<string, Named> {
  return byName(specs, (name, spec) => new Description(name, spec));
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

function compile(spec: ProgramSpec): Program {
  return {
    traits: wordsOf(spec.does) as Trait[],
    operands: operandsOf(spec.operands ?? "mention"),
    flags: byName(spec.flags ?? {}, flagOf),
    subcommands: spec.subcommands && indexSpecs(spec.subcommands),
    otherwise: spec.otherwise && new Description("", spec.otherwise),
    verbs: Object.entries(spec.verbs ?? {}).flatMap(([globs, traits]) =>
      wordsOf(globs).map((glob) => ({ matcher: globMatcher(glob), traits: wordsOf(traits) as Trait[] })),
    ),
    hint: spec.hint,
    spec,
  };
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
