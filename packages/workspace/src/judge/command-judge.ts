import { CommandPolicyEngine, type CommandPolicyOptions } from "@asw/command-policy";
import { commandEnvironment } from "@asw/command-policy/running";
import { type Decision, type Effect, isWithin, type Judgement } from "@asw/core";
import { absolute, realPath } from "@asw/core/files";
import { expandHome, type Surroundings } from "../policy/surroundings.js";
import { earlierVersionRefusal, findEarlierVersionRead } from "../secrets/earlier-versions.js";
import { findOverwrite, PLACEHOLDER_REFUSED } from "../secrets/placeholders.js";
import type { Secrets } from "../secrets/secrets.js";
import type { Request } from "./requests.js";
import { type Conditions, decidedBy } from "./requests.js";
import { withoutWorkingFolderRefusals } from "./role.js";

/** The command engine, with the checks around it that need the secret shield. */
export class CommandJudge {
  readonly #setup: CommandPolicyOptions & { root: string };
  readonly #secrets: Secrets;
  readonly #surroundings: Surroundings;
  readonly #engines = new Map<boolean, CommandPolicyEngine>();
  #lastEnvironment: { inherited: object; cwd: string; env: Record<string, string> } | undefined;

  constructor(setup: CommandPolicyOptions & { root: string }, secrets: Secrets, surroundings: Surroundings) {
    this.#setup = setup;
    this.#secrets = secrets;
    this.#surroundings = surroundings;
  }

  judge(request: Extract<Request, { kind: "exec" }>, conditions: Conditions, confined: boolean): Judgement {
    const { root } = this.#setup;
    const { command, cwd: folder } = request;
    const cwd = folder === undefined ? root : realPath(absolute(root, expandHome(folder, this.#surroundings.home)));
    const { byHost = false, env = this.#environment(command, cwd), input = request.input } = conditions;
    const engine = this.#engine(confined);
    const judgement = withoutWorkingFolderRefusals(engine.evaluate(command, { cwd, env, input }));
    if (judgement.verdict === "deny") return judgement;
    if (!byHost && !isWithin(root, cwd)) {
      // Even `true` would tell whether the folder exists, so a command starts only where it could list the files.
      const look = engine.evaluate(["ls"], { cwd, env }).effects.find(({ rule }) => rule === "path.outside");
      if (look?.verdict === "deny") return decidedBy(look, [look, ...judgement.effects]);
    }
    const earlier = findEarlierVersionRead(judgement.effects, this.#secrets);
    if (earlier) return refusing(judgement, earlier, earlierVersionRefusal(earlier));
    const texts: readonly (string | Uint8Array)[] = typeof command === "string" ? [command] : command;
    const overwrite = findOverwrite(input === undefined ? texts : [...texts, input], judgement.effects, this.#secrets);
    return overwrite ? refusing(judgement, overwrite, PLACEHOLDER_REFUSED) : judgement;
  }

  #engine(confined: boolean): CommandPolicyEngine {
    const known = this.#engines.get(confined);
    if (known) return known;
    const { home, tempDir } = this.#surroundings;
    const setup: CommandPolicyOptions = { ...this.#setup, confined, home, tempDir };
    const engine = new CommandPolicyEngine(setup);
    this.#engines.set(confined, engine);
    return engine;
  }

  /** Reading the environment takes as long as judging a command, so it is read anew only for one that expands it. */
  #environment(command: unknown, cwd: string): Record<string, string> {
    const expands = typeof command === "string" && /[$~]/.test(command);
    const inherited = expands ? this.#secrets.readEnvironment() : this.#secrets.environment;
    if (this.#lastEnvironment?.inherited !== inherited || this.#lastEnvironment.cwd !== cwd) {
      this.#lastEnvironment = { inherited, cwd, env: commandEnvironment(inherited, cwd) };
    }
    return this.#lastEnvironment.env;
  }
}

function refusing({ effects }: Judgement, refused: Effect, refusal: Decision): Judgement {
  return { ...refusal, effects: effects.map((each) => (each === refused ? { ...each, ...refusal } : each)) };
}
