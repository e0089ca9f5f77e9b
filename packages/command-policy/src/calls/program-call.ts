import { type RuleId, ruleOf, show } from "@asw/core";
import type { Analysis, Details, Facts } from "../model/analysis.js";
import { COST } from "../model/budget.js";
import { factsOfRule } from "../model/effects.js";
import { defaultPortOf, hostOf, isLoopback } from "../model/hosts.js";
import type { PathUse, Place } from "../model/place.js";
import type { Rule } from "../model/rules.js";
import type { Trait } from "../model/spec.js";
import { DOWNLOADED } from "../model/text.js";
import { usePath } from "../paths/use.js";
import { analyseCode } from "../shell/code.js";
import type { Scope } from "../shell/scope.js";
import { childState, type State } from "../shell/state.js";
import { lifts, narrowestRule } from "./allow-rules.js";
import { hasTrait, titleOf, type Verb, verbsOf } from "./arguments.js";
import type { Findings } from "./findings.js";
import type { Arguments } from "./given.js";
import { asksForHelpOnVerb } from "./help.js";
import { inNamedFolder, type RoleWord, wordsWithRoles } from "./role-words.js";

/** What a program does not do after all, if it only shows help or local information. */
const REMOTE_RULES: ReadonlySet<RuleId> = new Set([
  "command.network",
  "command.install",
  "command.package-runner",
  "command.signal",
  "command.unknown",
]);

export interface CallSetup {
  /** The program's name in the tables, and as the command spelt it. */
  name: string;
  given: string;
  /** Its arguments as given, and sorted out. */
  words: readonly string[];
  args: Arguments;
  state: State;
  scope: Scope;
  /** The user's allow rules that match it. */
  allowRules: readonly Rule[];
  /** Whether it is a less likely way to read words that have been judged already. */
  isOtherReading?: boolean;
}

/** One run of one program, while it is being judged. Its methods record effects, and nothing else changes it. */
export class ProgramCall implements Place {
  readonly analysis: Analysis;
  readonly scope: Scope;
  readonly name: string;
  readonly given: string;
  readonly words: readonly string[];
  readonly args: Arguments;
  readonly allowRules: readonly Rule[];
  readonly isOtherReading: boolean;
  /** The program with its subcommands: "git push". */
  readonly title: string;
  readonly roleWords: readonly RoleWord[];
  readonly verbs: readonly Verb[];
  /** The shell's state, in the folder that flags such as `-C` lead to. */
  readonly state: State;
  readonly isLocal: boolean;
  readonly asksForHelp: boolean;
  readonly #setup: CallSetup;
  #hasReadDownload = false;
  #namesHost = false;

  constructor(setup: CallSetup, found: Findings = {}) {
    const { name, args, scope } = setup;
    this.#setup = setup;
    this.analysis = scope.analysis;
    this.scope = scope;
    this.name = name;
    this.given = setup.given;
    this.words = setup.words;
    this.args = args;
    this.allowRules = setup.allowRules;
    this.isOtherReading = setup.isOtherReading ?? false;
    this.title = titleOf(name, args);
    this.roleWords = wordsWithRoles(args, this.isOtherReading);
    this.verbs = verbsOf(args);
    this.state = inNamedFolder(setup.state, this.roleWords);
    this.isLocal = found.isLocal ?? (this.is("local") || this.verbs.some(({ traits }) => traits.includes("local")));
    this.asksForHelp = found.asksForHelp ?? asksForHelpOnVerb(this);
  }

  /** The same call, if its readers found that it is local or asks for help after all, or is not. */
  knowing(found: Findings): ProgramCall {
    const { isLocal = this.isLocal, asksForHelp = this.asksForHelp } = found;
    if (isLocal === this.isLocal && asksForHelp === this.asksForHelp) return this;
    const call = new ProgramCall(this.#setup, found);
    call.#hasReadDownload = this.#hasReadDownload;
    call.#namesHost = this.#namesHost;
    return call;
  }

  /** Whether downloaded text goes into it, and so into all that it prints or writes. */
  get tainted(): boolean {
    const isDownload = (text: string): boolean => text.includes(DOWNLOADED);
    return (
      this.#hasReadDownload || isDownload(this.scope.stdin) || this.is("download") || this.operands.some(isDownload)
    );
  }

  /** Whether `reach` has said where the program's requests go. */
  get namesHost(): boolean {
    return this.#namesHost;
  }

  get cwd(): string {
    return this.state.cwd;
  }

  get operands(): readonly string[] {
    return this.args.operands;
  }

  /** Whether the program, its subcommand or one of the given flags has the trait. */
  is(trait: Trait): boolean {
    return hasTrait(this.args, trait);
  }

  /** Flags go by their first spelling in the table. */
  has(...names: string[]): boolean {
    return this.args.flags.some(({ name }) => names.includes(name));
  }

  values(...names: string[]): string[] {
    const all: string[] = [];
    for (const { name, values } of this.args.flags) if (names.includes(name)) all.push(...values);
    return all;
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
    const { kind } = ruleOf(id);
    const allowRule = this.allowRules.find((rule) => lifts(rule, this, { id, target, address }));
    if (allowRule) {
      this.analysis.add(kind, target, allowRule.decision, { ...factsOfRule(id, facts), ...facts });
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
    this.#namesHost = true;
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
    if (use !== "write")
      this.#hasReadDownload ||= files.contents.get(path)?.some((text) => text.includes(DOWNLOADED)) === true;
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
