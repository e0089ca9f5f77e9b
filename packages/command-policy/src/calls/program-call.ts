import { type Effect, type RuleId, ruleOf, show } from "@asw/core";
import type { Analysis, Details, Facts } from "../model/analysis.js";
import { COST } from "../model/budget.js";
import { defaultPortOf, hostOf, isLoopback } from "../model/hosts.js";
import type { PathUse, Place } from "../model/place.js";
import type { Rule } from "../model/rules.js";
import type { Named, Trait } from "../model/spec.js";
import { DOWNLOADED, OWN_JOB, SOME_NUMBER } from "../model/text.js";
import { usePath } from "../paths/use.js";
import { analyseCode } from "../shell/code.js";
import type { Scope } from "../shell/scope.js";
import { childState, type State } from "../shell/state.js";
import { lifts, narrowestRule } from "./allow-rules.js";
import { parseArguments } from "./arguments.js";
import type { Arguments } from "./given.js";

/** What a program does not do after all, if it only shows help or local information. */
const REMOTE_RULES: ReadonlySet<RuleId> = new Set([
  "command.network",
  "command.install",
  "command.package-runner",
  "command.signal",
  "command.unknown",
]);

/** A program's words, and one way to read them. */
interface Spelling {
  name: string;
  given: string;
  words: readonly string[];
  args: Arguments;
}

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
  allowRules: readonly Rule[] = [];
  /** Whether it fails only for reasons that the line cannot cause. */
  succeeds = false;
  /** The program as the command spelt it. */
  readonly given: string;
  /** What a reader may find out, which the traits of the same names say for a whole subcommand. */
  isLocal: boolean;
  changesMore: boolean;
  fromLockfile: boolean;
  git: Effect["git"];
  /** The folder of the repository, if that is not the one that git runs in. */
  repository: string | undefined;
  /** The patterns by which it picks files to read. */
  readonly globs: string[] = [];
  /** Whether it is a less likely way to read words that have been judged already. */
  isOtherReading = false;
  /** Whether a package runner finds its tool in the project, and so fetches nothing. */
  runsInstalledTool = false;
  asksForHelp = false;
  /** Whether it only makes a running service read its settings again. */
  reloads = false;
  /** Whether `reach` has said where the program's requests go. */
  namesHost = false;

  constructor({ name, given, words, args }: Spelling, state: State, scope: Scope) {
    this.given = given;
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
    this.isLocal = this.is("local");
    this.changesMore = this.is("changesMore");
    this.fromLockfile = this.is("fromLockfile");
    if (name === "git") this.git = gitUseOf(args);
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

  /**
   * Records an effect of the program itself, unless an allow rule lifts it. `cause` is the flag or word at fault, and
   * `address` is the URL or host that it reaches.
   */
  report(given: RuleId, cause?: string, details: Details = {}, address?: string): void {
    if (given === "command.irreversible" && this.is("dryRun")) return;
    const isCancelled = this.#cancels(given);
    const id = isCancelled ? "command.local" : given;
    const target = cause ? `${this.title} ${cause}` : this.title;
    const {
      says,
      hint = this.args.levels.findLast((level) => level.hint)?.hint,
      ...facts
    } = isCancelled ? ({} as Details) : details;
    const { kind, opaque } = ruleOf(id);
    const allowRule = this.allowRules.find((rule) => lifts(rule, this, { id, target, address }));
    if (allowRule) {
      this.analysis.add(kind, target, allowRule.decision, opaque ? { ...facts, unlistedChanges: true } : facts);
      return;
    }
    const suggested = this.analysis.verdictOf(id) === "ask" ? narrowestRule(this, { id, target, address }) : undefined;
    if (suggested !== undefined) facts.allowRule = suggested;
    this.analysis.report(id, target, { says, hint, ...facts });
  }

  /** Records that the program reaches a URL or a host. `plain` says that it only fetches, and sends no data. */
  reach(address: string, { plain = false } = {}): void {
    this.analysis.budget.spend(COST.path);
    const host = hostOf(address);
    this.namesHost = true;
    // With a proxy, the host that is named is not the only one that sees the request.
    const hasProxy = [...this.state.variables.keys()].some((name) => /^(?!no_)\w+_proxy$/i.test(name));
    if (host === undefined || hasProxy) this.report("command.network", undefined, {}, address);
    if (host === undefined) return;
    const facts = { host, ...defaultPortOf(address, host) };
    // A confined command that is let onto the network at all may get the whole of it.
    if (plain && isLoopback(host) && !hasProxy && !this.analysis.policy.confined)
      this.report("command.loopback", undefined, facts, address);
    else
      this.report("command.network", undefined, { ...facts, says: `reaches ${show(host)} over the network` }, address);
  }

  /** Records a signal to each target: a job or a process id. */
  signal(targets: readonly string[]): void {
    const others = targets.filter(
      (target) => !target.startsWith("%") && target !== OWN_JOB && target !== `-${OWN_JOB}`,
    );
    const processIds = others.filter((target) => /^[-+]?\d+$/.test(target)).map(Number);
    if (processIds.includes(1) || processIds.includes(-1)) {
      this.report("command.harm", undefined, { says: "signals every process, or the first one" });
    } else if (others.some((target) => this.analysis.calculates && target.includes(SOME_NUMBER))) {
      this.report("command.unclear", undefined, {
        says: "signals a calculated process id, which may stand for every process",
      });
    } else if (others.length > 0) {
      const { isOwnProcess } = this.analysis.policy;
      const areOwn = processIds.length === others.length && processIds.every((id) => isOwnProcess?.(id));
      this.report(areOwn ? "command.own-process" : "command.signal", undefined, { processIds });
    }
  }

  #cancels(id: RuleId): boolean {
    if (id === "command.irreversible") return this.asksForHelp;
    // An init script or `defaults` would act in spite of a --help at the end.
    if (id === "command.system") return this.isLocal || this.is("dryRun");
    return REMOTE_RULES.has(id) && (this.isLocal || this.asksForHelp);
  }

  /** Judges a path, and follows downloaded text through files. */
  use(word: string, use: PathUse, facts?: Facts): string | undefined {
    const path = usePath(this, word, use, facts);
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
  const call = new ProgramCall(
    { name: named.name, given, words: args, args: parseArguments(named.spec, args) },
    state,
    scope,
  );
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

/** The last subcommand or flag that says so decides. If none does, the repository is taken to change. */
function gitUseOf({ levels, flags }: Arguments): Effect["git"] {
  const traits = [...levels.map((level) => level.traits), ...flags.map(({ flag }) => flag?.traits ?? [])].flat();
  const last = traits.findLast((trait) => trait.startsWith("git"));
  return last === "gitReads" ? "reads" : last === "gitConfigures" ? "configures" : "changes";
}
