import type { Judgement } from "@asw/core";
import { absolute, codeOf, messageOf, realPath } from "@asw/core/files";
import { BuiltInPrograms } from "../calls/catalog.js";
import { Analysis } from "../model/analysis.js";
import { isGrave, keyOf } from "../model/effects.js";
import { LIMITS, LimitError } from "../model/limits.js";
import type { Command, CommandPolicyOptions, EvaluateOptions } from "../model/options.js";
import type { Policy } from "../model/policy.js";
import { DOWNLOADED, UNKNOWN } from "../model/text.js";
import { reportEmptiedFolders } from "../paths/wipes.js";
import { FAMILIES } from "../programs/index.js";
import { withNatures } from "../programs/natures.js";
import { analyseCode } from "../shell/code.js";
import { topScope } from "../shell/interpreter.js";
import { analyseWords } from "../shell/simple-command.js";
import { initialState, type State } from "../shell/state.js";
import { HANDLERS } from "./handlers.js";
import { resolvePolicy } from "./resolve-policy.js";

const BUILT_IN = new BuiltInPrograms(withNatures(FAMILIES));

/** Works out what a command would do, and judges each effect by the verdict table. */
export class CommandPolicyEngine {
  readonly #policy: Policy;

  constructor(options: CommandPolicyOptions = {}) {
    this.#policy = resolvePolicy(options, BUILT_IN);
  }

  /** The real path of the folder that paths must stay in. */
  get root(): string {
    return this.#policy.root;
  }

  /** Runs nothing, changes nothing and never throws: a failure is a denial. */
  evaluate(command: Command, options?: EvaluateOptions): Judgement {
    const judge = (stdin: string): Judgement => this.#judge(command, options ?? {}, stdin);
    const input = options?.input;
    if (input === undefined) return judge(UNKNOWN);

    // Input is mere data if the effects are the same without it, and would be the same for text from a stranger.
    const judgement = judge(input instanceof Uint8Array ? new TextDecoder().decode(input) : String(input));
    const [given, ...others] = [judgement, judge(""), judge(DOWNLOADED)].map(({ effects }) =>
      effects.map(keyOf).join("\n"),
    );
    return others.every((other) => other === given) ? judgement : Object.assign(judgement, { interpretsInput: true });
  }

  #judge(command: Command, options: EvaluateOptions, stdin: string): Judgement {
    const analysis = new Analysis(this.#policy);
    try {
      analyse(analysis, command, options, stdin);
    } catch (error) {
      analysis.script = undefined;
      // The parser recurses, so nesting that it does not cap itself ends as a RangeError.
      if (error instanceof LimitError) analysis.reportPart("command.limit", "The command", { says: error.message });
      else if (error instanceof RangeError) analysis.reportPart("command.limit", "The command");
      else
        analysis.reportPart("command.invalid", "The command", {
          says: `cannot be judged: ${codeOf(error) ?? messageOf(error)}`,
        });
    }
    return analysis.judgement();
  }
}

function analyse(
  analysis: Analysis,
  command: Command,
  { cwd, env = process.env }: EvaluateOptions,
  stdin: string,
): void {
  const { root, userRules } = analysis.policy;
  const text = textOf(command);
  analysis.budget.grantForLine(text.length + stdin.length);
  for (const { target, decision } of userRules.refusalsOfText(text)) analysis.add("run", target, decision);

  const state = initialState(cwd === undefined || cwd === root ? root : realPath(absolute(root, cwd)), env);
  analyseLine(analysis, command, state, stdin);
  if (analysis.dialect === "any") return;

  // A host may run the line in zsh. What that reading adds counts if it is grave, unclear or changes a file.
  const inZsh = new Analysis(analysis.policy, analysis.budget);
  inZsh.dialect = "zsh";
  analyseLine(inZsh, command, state, stdin);
  for (const effect of inZsh.effectsSince(0)) {
    const counts =
      isGrave(effect) || effect.rule === "command.unclear" || effect.kind === "write" || effect.kind === "delete";
    if (counts) analysis.keep(effect);
  }
}

function analyseLine(analysis: Analysis, command: Command, state: State, stdin: string): void {
  const scope = topScope(analysis, HANDLERS, stdin);
  if (typeof command === "string") analyseCode(command, state, scope);
  else analyseWords(command, state, scope);

  // A host may keep its shell alive, so a function could be called by a later command.
  for (const judgeBody of analysis.uncalled.values()) judgeBody();
  reportEmptiedFolders(analysis);
  if (analysis.reverseShell.socket && analysis.reverseShell.shell) {
    analysis.reportPart("command.harm", "The command", { says: "joins a shell to a network connection" });
  }
}

function textOf(command: Command): string {
  const isArgv = Array.isArray(command) && command.length > 0 && command.every((word) => typeof word === "string");
  if (typeof command !== "string" && !isArgv) throw new TypeError("expected a string or a non-empty list of strings");
  const text = typeof command === "string" ? command : command.join(" ");
  if (text.length > LIMITS.length) throw new LimitError(`is longer than ${LIMITS.length} characters`);
  if (text.includes("\0")) throw new TypeError("it holds a NUL byte");
  return text;
}
