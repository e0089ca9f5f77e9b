import { hash } from "node:crypto";
import { CommandPolicyEngine } from "@asw/command-policy";
import { commandEnvironment, type EngineSetup } from "@asw/command-policy/internal";
import { type Access, type Decision, isWithin } from "@asw/core";
import {
  absolute,
  type DetailedEffect,
  type DetailedJudgement,
  judgementOf,
  realPath,
  show,
  VERDICTS,
} from "@asw/core/internal";
import { PathGuard } from "@asw/path-guard";
import { guardFailed } from "../errors.js";
import { judgeHosts } from "../network/judge-hosts.js";
import { extended } from "../policy/keys.js";
import { type FullPolicy, type Policy, withDefaults } from "../policy/policy.js";
import { findOverwrite, holdsPlaceholder, PLACEHOLDER_REFUSED, wouldOverwrite } from "../secrets/placeholders.js";
import { Secrets } from "../secrets/secrets.js";
import type { Judgement, Request } from "../types.js";
import { judgeWithUndo } from "../undo/verdicts.js";
import { OwnState } from "./own-state.js";
import { type AlsoInside, expandHome, PathPolicy } from "./path-policy.js";
import { present } from "./present.js";
import type { GuardedRequest } from "./requests.js";
import { roleObjections } from "./role.js";
import { suggestionFor } from "./suggestion.js";
import { WritablePaths } from "./writable.js";

export interface JudgeOptions {
  /** A log that is to be protected besides the state folder. */
  logFile?: string;
  alsoInside?: AlsoInside;
  /** How many folders of a root are searched for .env files. */
  maxFolders?: number;
}

/** What a verdict depends on besides the request and the policy. */
export interface Conditions {
  /** A host acts by itself: unconfined, and in a folder where its shell stands already. */
  byHost?: boolean;
  /** A command's whole environment. */
  env?: Record<string, string>;
  input?: string | Uint8Array;
  /** Why undo cannot save what the request would change. It is an `ask`. */
  unsaved?: Decision;
}

/** Joins the guards: reduces a request to its effects, and judges them. It changes and logs nothing. */
export class Judge {
  readonly root: string;
  readonly rules: PathGuard;
  readonly paths: PathPolicy;
  readonly secrets: Secrets;
  /** Undefined if the policy has no `paths.writable`. */
  readonly writable: WritablePaths | undefined;
  /** Whether the workspace has started this process, which may then be signalled. */
  isOwnProcess: (pid: number) => boolean = () => false;
  readonly #engines = new Map<boolean, CommandPolicyEngine>();
  #policy: FullPolicy;
  #digest: string | undefined;
  #lastEnvironment: { inherited: object; cwd: string; env: Record<string, string> } | undefined;

  /** `policy` has been validated. */
  constructor(root: string, policy: Policy = {}, { logFile, alsoInside, maxFolders }: JudgeOptions = {}) {
    this.#policy = withDefaults(policy);
    const { readRoots, writeRoots, protect, writable } = this.policy.paths;
    this.rules = new PathGuard({
      root: expandHome(root),
      readRoots: readRoots.map(expandHome),
      writeRoots: writeRoots.map(expandHome),
      protect,
    });
    this.root = this.rules.root;
    this.secrets = new Secrets(this.root, this.rules.readRoots, this.policy.secrets, maxFolders);
    this.writable = writable && new WritablePaths(this.root, writable);
    const guards = { rules: this.rules, shield: this.secrets.shield, writable: this.writable, alsoInside };
    this.paths = new PathPolicy({ ...guards, state: new OwnState(logFile) }, this.policy);
  }

  get policy(): FullPolicy {
    return this.#policy;
  }

  /** Adds the commands and hosts of a suggestion that a person has chosen to have remembered. */
  allowAlso(suggestion: Policy): void {
    this.#policy = withDefaults(extended(this.#policy, suggestion));
    this.#digest = undefined;
    this.#engines.clear();
  }

  /** Tells policies apart in the log. */
  get policyDigest(): string {
    this.#digest ??= hash("sha256", JSON.stringify(this.policy)).slice(0, 16);
    return this.#digest;
  }

  /** The judgement, fit to be shown. */
  check(request: GuardedRequest, conditions?: Conditions): Judgement {
    return this.present(this.judge(request, conditions));
  }

  present(judgement: DetailedJudgement): Judgement {
    const shown = present(judgement, this.secrets);
    const suggestion = this.suggest(judgement);
    return suggestion ? { ...shown, suggestion } : shown;
  }

  suggest(judgement: DetailedJudgement): Policy | undefined {
    const suggestion = suggestionFor(judgement, this.policy);
    // A rule with a secret in it could be neither shown nor stored.
    return suggestion && this.secrets.find(JSON.stringify(suggestion)).length === 0 ? suggestion : undefined;
  }

  /** The judgement, not yet redacted. Never throws. */
  judge(request: GuardedRequest, conditions: Conditions = {}): DetailedJudgement {
    try {
      const confined = request?.kind === "exec" && this.policy.commands.confine && !conditions.byHost;
      const judgement = this.#withHostsAndRole(this.#judgeEffects(request, conditions), confined);
      if (judgement.verdict === "deny") return judgement;
      const { unsaved } = conditions;
      if (!unsaved) return judgeWithUndo(judgement, this.policy);
      const verdict = VERDICTS.irreversible[this.policy.preset];
      return judgementOf([{ ...unsaved, verdict, kind: "irreversible", target: this.root }, ...judgement.effects]);
    } catch (error) {
      return { ...guardFailed(error), effects: [] };
    }
  }

  engine(confined: boolean): CommandPolicyEngine {
    const known = this.#engines.get(confined);
    if (known) return known;
    const { preset, commands } = this.policy;
    const { root, readRoots, writeRoots } = this.rules;
    const { checkPath } = this.paths;
    const setup: EngineSetup = { ...commands, root, preset, checkPath, readRoots, writeRoots, confined };
    const engine = new CommandPolicyEngine(setup);
    this.#engines.set(confined, engine);
    return engine;
  }

  #withHostsAndRole(judgement: DetailedJudgement, confined: boolean): DetailedJudgement {
    const { root, writable } = this;
    const { network, preset } = this.policy;
    if (judgement.verdict === "deny" || (!network && !writable)) return judgement;
    const effects = network
      ? judgeHosts(judgement.effects, { network, preset, behindProxy: confined })
      : judgement.effects;
    const all = [...effects, ...(writable ? roleObjections(effects, { root, writable, preset, confined }) : [])];
    return all.every((effect, at) => effect === judgement.effects[at]) ? judgement : judgementOf(all);
  }

  #judgeEffects(request: GuardedRequest, conditions: Conditions): DetailedJudgement {
    switch (request?.kind) {
      case "exec":
        return this.#judgeCommand(request, conditions);
      case "read":
      case "write":
      case "delete":
        return this.#judgePath(request);
      case "fetch":
        return this.#judgeFetch(request.url);
      default:
        throw new TypeError('expected its kind to be "read", "write", "delete" or "exec".');
    }
  }

  #judgePath({ kind, path, content = "" }: { kind: Access; path: string; content?: string }): DetailedJudgement {
    const effect = this.paths.effectOf(expandHome(path), kind);
    const mayOverwrite = kind === "write" && effect.verdict !== "deny" && holdsPlaceholder(content);
    const overwrites = mayOverwrite && wouldOverwrite(effect.target, content, this.secrets);
    return decidedBy(overwrites ? { ...effect, ...PLACEHOLDER_REFUSED } : effect);
  }

  /** A host prompts for its own fetch tool, so only the `network` lists can object to it. */
  #judgeFetch(url: string): DetailedJudgement {
    const { host, protocol } = URL.canParse(url) ? new URL(url) : { host: "", protocol: "" };
    const place = { host: host || undefined, defaultPort: protocol === "http:" ? 80 : 443 };
    const verdict = this.policy.network ? VERDICTS.unknownOrRemote[this.policy.preset] : "allow";
    const reason = `Fetching ${show(url)} uses the network.`;
    return decidedBy({ kind: "network", target: url, ...place, verdict, rule: "command.network", reason });
  }

  #judgeCommand(request: Extract<Request, { kind: "exec" }>, conditions: Conditions): DetailedJudgement {
    const { command, cwd: folder } = request;
    const cwd = folder === undefined ? this.root : realPath(absolute(this.root, expandHome(folder)));
    const { byHost = false, env = this.#environment(command, cwd), input = request.input } = conditions;
    const engine = this.engine(this.policy.commands.confine && !byHost);
    const judgement = engine.evaluate(command, { cwd, env });
    if (judgement.verdict === "deny") return judgement;
    if (!byHost && !isWithin(this.root, cwd)) {
      // Even `true` would tell whether the folder exists, so a command starts only where it could list the files.
      const look = engine.evaluate(["ls"], { cwd, env }).effects.find(({ rule }) => rule === "path.outside");
      if (look?.verdict === "deny") return decidedBy(look, [look, ...judgement.effects]);
    }
    const texts: readonly (string | Uint8Array)[] = typeof command === "string" ? [command] : command;
    const overwrite = findOverwrite(input === undefined ? texts : [...texts, input], judgement.effects, this.secrets);
    if (!overwrite) return judgement;
    const effects = judgement.effects.map((each) => (each === overwrite ? { ...each, ...PLACEHOLDER_REFUSED } : each));
    return { ...PLACEHOLDER_REFUSED, effects };
  }

  /** Reading the environment takes as long as judging a command, so it is read anew only for one that expands it. */
  #environment(command: unknown, cwd: string): Record<string, string> {
    const expands = typeof command === "string" && /[$~]/.test(command);
    const inherited = expands ? this.secrets.readEnvironment() : this.secrets.environment;
    if (this.#lastEnvironment?.inherited !== inherited || this.#lastEnvironment.cwd !== cwd) {
      this.#lastEnvironment = { inherited, cwd, env: commandEnvironment(inherited, cwd) };
    }
    return this.#lastEnvironment.env;
  }
}

function decidedBy(effect: DetailedEffect, effects = [effect]): DetailedJudgement {
  const { verdict, rule, reason, hint } = effect;
  return { verdict, rule, reason, hint, effects };
}
