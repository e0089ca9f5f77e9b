import { type RuleId, ruleOf } from "@asw/core/internal";
import { Analysis, type Wording } from "../analysis.js";
import { usePath } from "../paths/use.js";
import type { PathUse, Place } from "../place.js";
import { analyseCode } from "../shell/code.js";
import type { Scope } from "../shell/scope.js";
import { childState, initialState, type State } from "../shell/state.js";
import { DOWNLOADED, UNKNOWN } from "../shell/text.js";
import { type UserRule, UserRules } from "../user-rules.js";
import { type Arguments, parseArguments } from "./arguments.js";
import type { Named } from "./compile.js";
import type { Trait } from "./spec.js";

/** One run of one program, while it is being judged. */
export class ProgramCall implements Place {
  readonly analysis: Analysis;
  readonly scope: Scope;
  /** The program's name in the tables. */
  readonly name: string;
  /** Its arguments as given, and sorted out. */
  readonly words: readonly string[];
  readonly args: Arguments;
  /** The program with its subcommands: "git push". */
  readonly title: string;
  /** Flags such as `-C` change it. */
  state: State;
  /** What it prints, if a reader knows. */
  output: string | undefined;
  /** Whether downloaded text goes into it, and so into all that it prints or writes. */
  tainted: boolean;
  /** The user's allow rules that match it. */
  allowRules: readonly UserRule[] = [];
  /** Whether it fails only for reasons that the line cannot cause. */
  succeeds = false;

  constructor({ name, spec }: Named, words: readonly string[], state: State, scope: Scope) {
    const args = parseArguments(spec, words);
    this.words = words;
    this.analysis = scope.analysis;
    this.scope = scope;
    this.name = name;
    this.args = args;
    this.title = args.subcommands.length > 0 ? `${name} ${args.subcommands.join(" ")}` : name;
    this.state = state;
    this.tainted =
      scope.stdin.includes(DOWNLOADED) ||
      this.is("download") ||
      args.operands.some((word) => word.includes(DOWNLOADED));
  }

  get cwd(): string {
    return this.state.cwd;
  }

  get operands(): readonly string[] {
    return this.args.operands;
  }

  /** Whether the program, its subcommand or one of the given flags has the trait. */
  is(trait: Trait): boolean {
    const { levels, flags } = this.args;
    return (
      levels.some(({ traits }) => traits.includes(trait)) || flags.some(({ flag }) => flag?.traits.includes(trait))
    );
  }

  /** Flags go by their first spelling in the table. */
  has(...names: string[]): boolean {
    return this.args.flags.some(({ name }) => names.includes(name));
  }

  values(...names: string[]): string[] {
    return this.args.flags.flatMap(({ name, values }) => (names.includes(name) ? values : []));
  }

  /** Records an effect of the program itself, unless an allow rule vouches for it. `cause` is the flag or word at fault. */
  report(id: RuleId, cause?: string, wording?: Wording): void {
    if (id === "command.irreversible" && this.is("dryRun")) return;
    const target = cause ? `${this.title} ${cause}` : this.title;
    const { lifted, kind } = ruleOf(id);
    const allowRule =
      lifted && this.allowRules.find((rule) => lifted === "byProgram" || namesEffect(rule, this.scope, id, target));
    if (allowRule) this.analysis.add(kind, target, allowRule.decision);
    else this.analysis.report(id, target, { hint: this.args.levels.findLast(({ hint }) => hint)?.hint, ...wording });
  }

  /** Judges a path, and follows downloaded text through files. */
  use(word: string, use: PathUse): string | undefined {
    const path = usePath(this, word, use);
    if (path === undefined || use === "look" || use === "delete") return path;
    const { files } = this.analysis;
    if (use !== "write") this.tainted ||= files.contents.get(path)?.some((text) => text.includes(DOWNLOADED)) === true;
    else if (this.tainted && path !== this.cwd) files.write(path, DOWNLOADED);
    return path;
  }

  /** Judges a program that this one starts. An allow rule carries over only if it spelt that program out, or `isPart` of this one. */
  analyseProgram(argv: readonly string[], state = this.state, stdin = this.scope.stdin, isPart = false): string {
    const allowRules = this.allowRules.filter(
      ({ words }) => (isPart && words.length > 1) || words.includes(argv[0] ?? "", 1),
    );
    return argv.length === 0
      ? ""
      : this.scope.handlers.program(argv, state, { ...this.scope, stdin, allowRules }).output;
  }

  /** Judges shell code that this program hands to a new shell. */
  analyseShell(code: string, args: readonly string[] = ["sh"], stdin = this.scope.stdin): string {
    return analyseCode(code, childState(this.state, args), {
      ...this.scope,
      stdin,
      allowRules: [],
      inCondition: false,
    });
  }
}

/** Parses the arguments and applies the user's rules. */
export function startCall(
  named: Named,
  given: string,
  args: readonly string[],
  state: State,
  scope: Scope,
): ProgramCall {
  const call = new ProgramCall(named, args, state, scope);
  const { userRules, root } = scope.analysis.policy;
  const { allowRules, refusals } = userRules.match({
    name: call.name,
    title: call.title,
    words: args,
    cwd: state.cwd,
    given,
    root,
  });
  for (const { target, decision } of refusals) scope.analysis.add("run", target, decision);
  call.allowRules = [...scope.allowRules, ...allowRules];
  return call;
}

/** Whether the rule's own words have this effect: `git push --force` does name a force-push, and `git push` does not. */
function namesEffect(rule: UserRule, scope: Scope, id: RuleId, target: string): boolean {
  if (!rule.namedEffects) {
    const { policy } = scope.analysis;
    const analysis = new Analysis({ ...policy, userRules: new UserRules({}, policy.catalog) });
    scope.handlers.program(rule.words, initialState(policy.root, {}), {
      ...scope,
      analysis,
      stdin: UNKNOWN,
      allowRules: [],
    });
    rule.namedEffects = new Set(analysis.judgement().effects.map((effect) => `${effect.rule} ${effect.target}`));
  }
  return rule.namedEffects.has(`${id} ${target}`);
}
