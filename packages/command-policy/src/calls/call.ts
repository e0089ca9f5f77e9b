import { type RuleId, ruleOf } from "@asw/core/internal";
import type { Analysis, Wording } from "../analysis.js";
import { type PathUse, type Place, usePath } from "../paths/use.js";
import { runCode } from "../shell/code.js";
import type { Scope } from "../shell/scope.js";
import { childState, type State } from "../shell/state.js";
import { DOWNLOADED } from "../shell/text.js";
import type { UserRule } from "../user-rules.js";
import { type Arguments, parseArguments } from "./arguments.js";
import type { Named } from "./compile.js";
import { runProgram } from "./run.js";
import type { Trait } from "./spec.js";

/** One run of one program, while it is being judged. */
export class Call implements Place {
  readonly line: Analysis;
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
  vouchers: readonly UserRule[] = [];
  /** Whether it fails only for reasons that the line cannot cause. */
  succeeds = false;

  constructor({ name, spec }: Named, words: readonly string[], state: State, scope: Scope) {
    const args = parseArguments(spec, words);
    this.words = words;
    this.line = scope.line;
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
    const voucher =
      lifted && this.vouchers.find((rule) => lifted === "byProgram" || rule.names(this.line.policy, id, target));
    if (voucher) this.line.add(kind, target, voucher.decision);
    else this.line.report(id, target, { hint: this.args.levels.findLast(({ hint }) => hint)?.hint, ...wording });
  }

  /** Judges a path, and follows downloaded text through files. */
  use(word: string, use: PathUse): string | undefined {
    const path = usePath(this, word, use);
    if (path === undefined || use === "look" || use === "delete") return path;
    const { files } = this.line;
    if (use !== "write") this.tainted ||= files.contents.get(path)?.some((text) => text.includes(DOWNLOADED)) === true;
    else if (this.tainted && path !== this.cwd) files.write(path, DOWNLOADED);
    return path;
  }

  /** Judges a program that this one starts. An allow rule carries over only if it spelt that program out, or `isPart` of this one. */
  run(argv: readonly string[], state = this.state, stdin = this.scope.stdin, isPart = false): string {
    const vouchers = this.vouchers.filter(
      ({ words }) => (isPart && words.length > 1) || words.includes(argv[0] ?? "", 1),
    );
    return argv.length === 0 ? "" : runProgram(argv, state, { ...this.scope, stdin, vouchers }).output;
  }

  /** Judges shell code that this program hands to a new shell. */
  runShell(code: string, args: readonly string[] = ["sh"], stdin = this.scope.stdin): string {
    return runCode(code, childState(this.state, args), { ...this.scope, stdin, vouchers: [], inCondition: false });
  }
}
