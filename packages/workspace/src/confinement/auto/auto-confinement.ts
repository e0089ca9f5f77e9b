import { writeFileSync } from "node:fs";
import { delimiter, resolve } from "node:path";
import type { Judgement } from "@asw/core";
import { findProgram, type Launch, type Sandbox as Wrapper } from "@asw/core/processes";
import {
  type Aftermath,
  type AutoSandbox,
  commandWords,
  environmentOf,
  prefixOf,
  refusalOf,
  watching,
} from "@asw/sandbox/auto";
import type { Permit, Pipeline } from "../../pipeline/pipeline.js";
import { type Confinement, type Occasion, RevertLog } from "../confinement.js";
import { mayLoadSettings } from "../symptoms.js";
import { type KeptSandbox, keptSandbox } from "./kept-sandbox.js";
import { noteOn } from "./notes.js";
import { backendOf, factsOf } from "./request.js";
import { secretVariables, takenFromFiles } from "./variables.js";

/** `commands.confine: "auto"`: runs each command where the judge has placed it. */
export class AutoConfinement implements Confinement {
  readonly isolates = false;
  readonly #pipeline: Pipeline;
  #kept: KeptSandbox | undefined;

  constructor(pipeline: Pipeline) {
    this.#pipeline = pipeline;
  }

  sandbox({ judgements, seq }: Permit, { background }: Occasion): Wrapper | undefined {
    const { judge, journal } = this.#pipeline;
    const judgement = judgements[0] as Judgement;
    if (judgement.placement?.runs === "unconfined") return undefined;
    return async (launch, start, remark) => {
      const { sandbox, confined, after } = this.#plan(judgement, launch, background);
      const reverts = new RevertLog(journal, seq, remark);
      const result = await watching({ background, check: () => sandbox.check(after), onRevert: reverts.add }, () =>
        start(confined),
      );
      const ended = {
        limits: after.limits,
        cwd: launch.cwd,
        session: journal.origin.session,
        loadsSettings: mayLoadSettings(judgement.effects),
        withheld: secretVariables(judge),
        exitCode: result.exitCode,
        output: `${result.stderr}\n${result.stdout}`,
      };
      const note = sandbox.release(after) ? noteOn(ended, judge) : undefined;
      const notes = [...(result.notes ?? []), ...(note ? [note] : []), ...reverts.reasons];
      return notes.length > 0 ? { ...result, notes } : result;
    };
  }

  async close(): Promise<void> {
    this.#kept?.keep();
  }

  #plan(
    judgement: Judgement,
    launch: Launch,
    background: boolean,
  ): { sandbox: AutoSandbox; confined: Launch; after: Aftermath } {
    const { judge, journal } = this.#pipeline;
    const { cwd, env } = launch;
    // What the caller or the line has set is meant, even if a hidden file says the same.
    const isInherited = (name: string): boolean => env[name] === judge.surroundings.env[name];
    const unset = (hidden: readonly string[]): string[] => takenFromFiles(judge, hidden, env).filter(isInherited);
    try {
      this.#kept ??= keptSandbox(judge, journal.file);
      const { sandbox } = this.#kept;
      const request = { ...factsOf(judgement), cwd, env, background, unset, mayHaveTerminal: false };
      const { launch: plan, after } = sandbox.plan(backendOf(judge), request);
      for (const path of plan.create) writeFileSync(path, "", { flag: "a" });
      const argv = request.hooks ? launch.argv : [...prefixOf(plan), ...commandWords(orNotFound(launch))];
      return { sandbox, confined: { ...launch, argv, env: environmentOf(plan, env) }, after };
    } catch (error) {
      throw refusalOf(error);
    }
  }
}

/** A missing program is reported in the same words as it is unconfined. */
function orNotFound({ argv, cwd, env }: Launch): readonly string[] {
  const [name = ""] = argv;
  const folders = env.PATH?.split(delimiter).map((folder) => resolve(cwd, folder));
  if (name.includes("/") || !folders || findProgram(name, folders)) return argv;
  return ["/bin/sh", "-c", 'printf "%s: command not found\\n" "$0" >&2; exit 127', name];
}
