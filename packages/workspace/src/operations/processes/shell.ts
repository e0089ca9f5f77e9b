import { resolve } from "node:path";
import { type ExecOptions, type ExecResult, sh } from "@asw/command-policy";
import { stateChangeOf } from "@asw/command-policy/running";
import { type Judgement, PolicyError, show } from "@asw/core";
import { absolute, isFolder } from "@asw/core/files";
import { ClippedText } from "@asw/core/processes";
import { Mutex } from "async-mutex";
import { expandHome } from "../../policy/surroundings.js";
import { expectString, failure } from "../../text/errors.js";
import { foreseeCommand } from "../foresee.js";
import { patchCommandOf } from "../patch/patch-command.js";
import type { WorkspaceState } from "../state.js";
import { dispatch } from "./dispatch.js";
import type { ExecMode } from "./exec.js";
import type { Shell } from "./types.js";

/** Three reports of the largest environment that a system allows. */
const MAX_REPORT_BYTES = 8 * 1024 * 1024;
const BACK_AT_ROOT = "Nothing was run, and the shell is back in the workspace's root.";
const NOT_KEPT = "The shell could not report its folder and variables, so they are as they were before this command.";

/**
 * No process lasts between commands. Each gets a new bash with the folder and the variables that the last one reported,
 * and is judged with those, so there is no hidden state (a function, an alias, a trap) to change what it means.
 */
export class LastingShell implements Shell {
  readonly #state: WorkspaceState;
  readonly #mode: ExecMode;
  readonly #turns = new Mutex();
  readonly #env = new Map<string, string | undefined>();
  #cwd: string;

  constructor(state: WorkspaceState, mode: Pick<ExecMode, "keepEnd"> = {}) {
    this.#state = state;
    this.#mode = mode;
    this.#cwd = state.judge.root;
  }

  exec(command: string | readonly string[], options: ExecOptions = {}): Promise<ExecResult> {
    return this.#turns.runExclusive(() => this.#run(command, options));
  }

  foresee(command: string): Judgement[] {
    return foreseeCommand(this.#state, command, this.#cwd, Object.fromEntries(this.#env));
  }

  async #run(command: string | readonly string[], options: ExecOptions): Promise<ExecResult> {
    expectString("cwd", options.cwd ?? "");
    if (options.cwd === undefined) this.#leaveLostFolder();
    const cwd =
      options.cwd === undefined
        ? this.#cwd
        : absolute(this.#cwd, expandHome(options.cwd, this.#state.surroundings.home));
    const env = { ...Object.fromEntries(this.#env), ...options.env };
    const reports = new ClippedText(MAX_REPORT_BYTES);
    let permitted: Judgement | undefined;
    const mode: ExecMode = {
      ...this.#mode,
      onState: (text) => reports.add(text),
      onPermit(judgement): void {
        permitted = judgement;
      },
    };
    const result = await dispatch(this.#state, command, { ...options, cwd, env }, mode).catch((error: unknown) => {
      throw options.cwd === undefined ? this.#leaveRefusedFolder(error) : error;
    });
    if (typeof command !== "string") return result;
    const patch = patchCommandOf(command, options.input);
    if (patch) {
      if (patch.folder && options.cwd === undefined) this.#enter(patch.folder);
      return result;
    }

    const change = stateChangeOf(reports.toString());
    this.#cwd = change?.cwd ?? this.#cwd;
    const notes = change ? this.#keepVariables(change.env, permitted as Judgement) : [NOT_KEPT];
    return notes.length > 0 ? { ...result, notes: [...(result.notes ?? []), ...notes] } : result;
  }

  /** The `cd` before a patch lasts like any other, though no shell has run it. */
  #enter(folder: string): void {
    const next = resolve(this.#cwd, expandHome(folder, this.#state.surroundings.home));
    if (isFolder(next)) this.#cwd = next;
  }

  /** Running the command elsewhere could do harm, so it fails, once. */
  #leaveLostFolder(): void {
    const lost = this.#cwd;
    if (isFolder(lost)) return;
    this.#cwd = this.#state.judge.root;
    const name = this.#state.judge.secrets.redact(show(lost));
    throw failure("ENOENT", `The shell's folder ${name} no longer exists. ${BACK_AT_ROOT}`);
  }

  /** Where no command may start, not even `cd` could lead the shell out again. */
  #leaveRefusedFolder(error: unknown): unknown {
    const { judge } = this.#state;
    if (!(error instanceof PolicyError) || this.#cwd === judge.root) return error;
    if (judge.judge({ kind: "exec", command: "true", cwd: this.#cwd }).verdict !== "deny") return error;
    this.#cwd = judge.root;
    return new PolicyError({ ...error.decision, hint: BACK_AT_ROOT });
  }

  /**
   * A variable such as LD_PRELOAD is judged when a line sets it, and trusted afterwards. A line can forge its shell's
   * report, so each change is judged once more, unless the line was allowed to run the project's own code
   * with all the rights that later lines have.
   */
  #keepVariables(changes: ReadonlyMap<string, string | undefined>, { effects, placement }: Judgement): string[] {
    const { judge } = this.#state;
    const hadFewerRights = placement?.runs === "confined" && !this.#state.confinement?.isolates;
    const ranScript = !hadFewerRights && effects.some(({ rule }) => rule === "command.script");
    const mayKeep = (name: string, value: string): boolean =>
      judge
        .judge({ kind: "exec", command: sh`export ${`${name}=${value}`}`, cwd: judge.root })
        .effects.filter(({ verdict }) => verdict !== "allow")
        .every((effect) => effects.some(({ rule, target }) => rule === effect.rule && target === effect.target));
    const notes: string[] = [];
    for (const [name, value] of changes) {
      if (value === undefined || ranScript || mayKeep(name, value)) this.#env.set(name, value);
      else notes.push(`${name} was not kept, since setting it was not judged. Set it with a plain export.`);
    }
    return notes.map((note) => judge.secrets.redact(note));
  }
}
