import { hash } from "node:crypto";
import { resolve } from "node:path";
import type { CommandPolicyOptions } from "@asw/command-policy";
import { type Access, type Judgement as BareJudgement, judgementOf, show, VERDICTS } from "@asw/core";
import { absolute } from "@asw/core/files";
import { PathGuard } from "@asw/path-guard";
import { extended } from "../policy/keys.js";
import { type FullPolicy, type Policy, withDefaults } from "../policy/policy.js";
import { withReadings } from "../policy/readings.js";
import { expandHome, type Surroundings, surroundingsOf } from "../policy/surroundings.js";
import { WritablePaths } from "../policy/writable.js";
import { OwnState } from "../project/own-state.js";
import { holdsPlaceholder, PLACEHOLDER_REFUSED, wouldOverwrite } from "../secrets/placeholders.js";
import { Secrets } from "../secrets/secrets.js";
import { guardFailed } from "../text/errors.js";
import { CommandJudge } from "./command-judge.js";
import { judgeHosts } from "./judge-hosts.js";
import { type AlsoInside, PathPolicy } from "./path-policy.js";
import { confined as confinedPlacement, place } from "./placement/place.js";
import { settingOf } from "./placement/setting.js";
import { present } from "./present.js";
import type { Judgement } from "./requests.js";
import { type CommandRequest, type Conditions, decidedBy, type GuardedRequest } from "./requests.js";
import { judgeRole } from "./role.js";
import { secretAimedAt } from "./search-targets.js";
import { suggestionFor } from "./suggestion.js";
import { judgeWithUndo } from "./undo-verdicts.js";

export interface JudgeOptions {
  /** Default: those of this process. */
  surroundings?: Surroundings;
  /** Whether the workspace has started this process, which may then be signalled. */
  isOwnProcess?: (pid: number) => boolean;
  /** A log that is to be protected besides the state folder. */
  logFile?: string;
  alsoInside?: AlsoInside;
  /** How many folders of a root are searched for .env files. */
  maxFolders?: number;
}

/** Joins the guards: reduces a request to its effects, and judges them. It changes and logs nothing. */
export class Judge {
  readonly root: string;
  readonly surroundings: Surroundings;
  readonly pathGuard: PathGuard;
  readonly paths: PathPolicy;
  readonly secrets: Secrets;
  /** Undefined if the policy has no `paths.writable`. */
  readonly writable: WritablePaths | undefined;
  readonly #isOwnProcess: JudgeOptions["isOwnProcess"];
  #commands: CommandJudge | undefined;
  #policy: FullPolicy;
  #digest: string | undefined;
  #acceptsUnconfined = false;

  /** `policy` has been validated. */
  constructor(root: string, policy: Policy = {}, options: JudgeOptions = {}) {
    const { surroundings = surroundingsOf(), isOwnProcess, logFile, alsoInside, maxFolders } = options;
    const { home } = surroundings;
    this.surroundings = surroundings;
    this.#isOwnProcess = isOwnProcess;
    this.#policy = withReadings(withDefaults(policy), resolve(expandHome(root, home)));
    const { readRoots, writeRoots, protect, writable } = this.policy.paths;
    this.pathGuard = new PathGuard({
      root: expandHome(root, home),
      readRoots: readRoots.map((folder) => expandHome(folder, home)),
      writeRoots: writeRoots.map((folder) => expandHome(folder, home)),
      protect,
      home,
    });
    this.root = this.pathGuard.root;
    const state = new OwnState(surroundings, logFile);
    this.secrets = new Secrets(this.pathGuard, this.policy.secrets, { surroundings, state, maxFolders });
    this.writable = writable && new WritablePaths(this.root, writable);
    const guards = { pathGuard: this.pathGuard, shield: this.secrets.shield, writable: this.writable, alsoInside };
    this.paths = new PathPolicy({ ...guards, state, surroundings }, this.policy);
  }

  get policy(): FullPolicy {
    return this.#policy;
  }

  /** Adds the rules of a suggestion that a person has chosen to have remembered. */
  allowAlso(suggestion: Policy): void {
    this.#acceptsUnconfined ||= suggestion.commands?.confine === false;
    this.#policy = withDefaults(extended(this.#policy, suggestion));
    this.#digest = undefined;
    this.#commands = undefined;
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

  present(judgement: BareJudgement): Judgement {
    const shown = present(judgement, this.secrets);
    const suggestion = this.suggest(judgement);
    return suggestion ? { ...shown, suggestion } : shown;
  }

  suggest(judgement: BareJudgement): Policy | undefined {
    const suggestion = suggestionFor(judgement, this.policy);
    // A rule with a secret in it could be neither shown nor stored.
    return suggestion && this.secrets.find(JSON.stringify(suggestion)).length === 0 ? suggestion : undefined;
  }

  /** The judgement, not yet redacted. Never throws. */
  judge(request: GuardedRequest, conditions: Conditions = {}): BareJudgement {
    try {
      const confined = request?.kind === "exec" && this.policy.commands.confine === true && !conditions.byHost;
      const byGuards = this.#askGuards(request, conditions, confined);
      const withUndo = this.#withUndo(this.#withHostsAndRole(byGuards, confined), conditions);
      const judgement = request.kind === "exec" ? this.#placed(withUndo, request, conditions) : withUndo;
      return byGuards.interpretsInput ? { ...judgement, interpretsInput: true } : judgement;
    } catch (error) {
      return { ...guardFailed(error), effects: [] };
    }
  }

  #askGuards(request: GuardedRequest, conditions: Conditions, confined: boolean): BareJudgement {
    switch (request?.kind) {
      case "exec":
        this.#commands ??= this.#commandJudge();
        return this.#commands.judge(request, conditions, confined);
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

  #withHostsAndRole(judgement: BareJudgement, confined: boolean): BareJudgement {
    const { root, writable } = this;
    const { network, preset } = this.policy;
    let { effects } = judgement;
    if (network) effects = judgeHosts(effects, { network, preset, behindProxy: confined });
    if (writable) effects = judgeRole(effects, { root, writable, preset, confined });
    return effects.every((effect, at) => effect === judgement.effects[at]) ? judgement : judgementOf(effects);
  }

  #withUndo(judgement: BareJudgement, { unsaved, moves }: Conditions): BareJudgement {
    if (judgement.verdict === "deny") return judgement;
    if (!unsaved)
      return judgeWithUndo(judgement, { root: this.root, policy: this.policy, surroundings: this.surroundings, moves });
    const verdict = VERDICTS.irreversible[this.policy.preset];
    return judgementOf([{ ...unsaved, verdict, kind: "irreversible", target: this.root }, ...judgement.effects]);
  }

  #placed(judgement: BareJudgement, { command, cwd = "." }: CommandRequest, conditions: Conditions): BareJudgement {
    const { policy, surroundings, root } = this;
    const { confine } = policy.commands;
    if (judgement.verdict === "deny" || !confine || (conditions.byHost && !conditions.hostConfines)) return judgement;
    if (confine === true && !conditions.byHost)
      return { ...judgement, placement: confinedPlacement(judgement.effects) };
    const roots = [root, ...this.pathGuard.writeRoots];
    const folder = absolute(root, expandHome(cwd, surroundings.home));
    const workspace = { policy, surroundings, roots, acceptsUnconfined: this.#acceptsUnconfined };
    return place(judgement, command, settingOf(workspace, folder, conditions));
  }

  #commandJudge(): CommandJudge {
    const { preset, commands } = this.policy;
    const { root, readRoots, writeRoots } = this.pathGuard;
    const answers: CommandPolicyOptions = {
      checkPath: this.paths.checkPath,
      isOwnProcess: (id) => this.#isOwnProcess?.(id) ?? false,
      secretAimedAt: (folder, globs) => secretAimedAt(this.paths, folder, globs),
    };
    return new CommandJudge(
      { ...commands, ...answers, root, preset, readRoots, writeRoots },
      this.secrets,
      this.surroundings,
    );
  }

  #judgePath({ kind, path, content = "" }: { kind: Access; path: string; content?: string }): BareJudgement {
    const effect = this.paths.effectOf(expandHome(path, this.surroundings.home), kind);
    const mayOverwrite = kind === "write" && effect.verdict !== "deny" && holdsPlaceholder(content);
    const overwrites = mayOverwrite && wouldOverwrite(effect.target, content, this.secrets);
    return decidedBy(overwrites ? { ...effect, ...PLACEHOLDER_REFUSED } : effect);
  }

  /** A host prompts for its own fetch tool, so only the `network` lists can object to it. */
  #judgeFetch(url: string): BareJudgement {
    const { host, protocol } = URL.canParse(url) ? new URL(url) : { host: "", protocol: "" };
    const place = { host: host || undefined, defaultPort: protocol === "http:" ? 80 : 443 };
    const verdict = this.policy.network ? VERDICTS.unknownOrRemote[this.policy.preset] : "allow";
    const reason = `Fetching ${show(url)} uses the network.`;
    return decidedBy({ kind: "network", target: url, ...place, verdict, rule: "command.network", reason });
  }
}
