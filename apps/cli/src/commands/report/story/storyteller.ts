import { messageOf, realOrSame } from "@asw/core/files";
import type { AuditEvent, Policy } from "@asw/workspace";
import { type DetailedStep, defaultLogFile, History, type Turn } from "@asw/workspace/history";
import { counted } from "../../../output/counted.js";
import { harmless, harmlessLines } from "../../../output/harmless.js";
import type { Filters } from "../../audit/filters.js";
import type { Story, StorySession } from "../entry.js";
import { stepRecord, turnRecord } from "./records.js";
import { StepLinks } from "./step-links.js";
import { shellWord, UndoLines } from "./undo-lines.js";

export interface Scope extends Filters {
  /** The log. */
  file: string;
  /** The requests that are on the page. */
  shown: ReadonlySet<number>;
  /** No part of the log has gone unread. */
  isWholeLog: boolean;
  diffs?: boolean;
}

const MAX_DIFF_LENGTH = 100_000;
const NOT_IN_STORE =
  "so the page shows only what the log says of them: no prompts, no undo lines, and perhaps not every changed file.";

/** Adds to a log what `asw changes` knows: prompts, complete lists of files, and how to take each change back. */
export class Storyteller {
  readonly #root: string;
  readonly #history: History | undefined;
  /** Newest first. */
  readonly #turns: readonly Turn[];
  readonly #notices: readonly string[];
  readonly #links: StepLinks;
  /** The requests of which the log says that they were a step. */
  readonly #withStep = new Set<number>();

  /** Never rejects: a log is worth reading even if the policy or the store is broken. */
  static async open(root: string, policyOf: () => Promise<Policy>): Promise<Storyteller> {
    try {
      const history = History.of(root, await policyOf());
      const { turns, damaged } = await history.turns();
      const notices = damaged.length > 0 ? [`The undo store has ${counted(damaged.length, "damaged record")}.`] : [];
      return new Storyteller(root, history, turns, notices);
    } catch (error) {
      return new Storyteller(root, undefined, [], [`The undo store cannot be read: ${harmless(messageOf(error))}`]);
    }
  }

  private constructor(root: string, history: History | undefined, turns: readonly Turn[], notices: readonly string[]) {
    this.#root = root;
    this.#history = history;
    this.#turns = turns;
    this.#notices = notices;
    this.#links = new StepLinks(turns.flatMap(({ steps }) => steps));
  }

  /** Takes every event of the log in turn, also those that are not shown. */
  see(event: AuditEvent, request: number): void {
    this.#links.see(event, request);
    if (event.step !== undefined) this.#withStep.add(request);
  }

  async tell(scope: Scope): Promise<Story> {
    const links = this.#links.links();
    const rootOption = `--root ${shellWord(this.#root)}`;
    const notices = [...this.#notices, ...this.#missingSteps(new Set(links.values()), scope)];
    const story: Story = { rootOption: harmless(rootOption), steps: [], turns: [], sessions: [], notices };
    if (!this.#history) return story;

    const lines = new UndoLines(this.#history, this.#root);
    const isShown = this.#shownSteps(links, scope);
    const sessions = new Set<string>();
    for (const turn of this.#turns) {
      const steps = turn.steps.filter(isShown).reverse();
      const { number, session } = turn;
      if (steps.length === 0) continue;
      if (session !== undefined && !sessions.has(session)) story.sessions.push(await this.#session(session, lines));
      if (session !== undefined) sessions.add(session);
      if (number !== undefined) {
        const offer =
          turn.undone === "wholly" ? {} : await lines.forSelection({ turn: number }, ["--turn", `${number}`]);
        story.turns.push(turnRecord(turn, number, offer));
      }
      for (const step of steps) {
        const record = stepRecord(step, await lines.forStep(step), this.#root);
        const diff = scope.diffs ? await diffOf(this.#history, step.id) : undefined;
        story.steps.push({ ...record, request: links.get(step), diff });
      }
    }
    return story;
  }

  /** A step that the log lacks, as one in another worktree, is shown in the project's own log or with its session. */
  #shownSteps(links: ReadonlyMap<unknown, number>, scope: Scope): (step: DetailedStep) => boolean {
    const { file, shown, isWholeLog, verdict, rule, since, until } = scope;
    const isOwnLog = realOrSame(file) === realOrSame(defaultLogFile(this.#root));
    const linked = this.#turns.flatMap(({ steps }) => steps).filter((step) => links.has(step));
    const sessions = new Set(linked.flatMap(({ session }) => session ?? []));
    return (step) => {
      const request = links.get(step);
      if (request !== undefined) return shown.has(request);
      const time = Date.parse(step.time);
      const isInTime = time >= new Date(since ?? time).getTime() && time <= new Date(until ?? time).getTime();
      const isSelected = isWholeLog && !verdict && !rule && isInTime;
      return isSelected && (isOwnLog || sessions.has(step.session ?? ""));
    };
  }

  async #session(id: string, lines: UndoLines): Promise<StorySession> {
    // The command line trims an id, and would take one that starts with a dash for an option.
    if (!/^\w(?:.*\S)?$/s.test(id)) return { id: harmless(id), fileLines: [] };
    const { undo, whyNoUndo, fileLines } = await lines.forSelection({ session: id }, ["--session", id]);
    const steps = this.#turns.flatMap((turn) => (turn.session === id ? turn.steps : []));
    const seen = new Set<string>();
    const again = new Set(
      steps.flatMap(({ files }) => files.map(({ path }) => path)).filter((path) => seen.has(path) || !seen.add(path)),
    );
    return { id: harmless(id), undo, whyNoUndo, fileLines: [...fileLines].filter(([path]) => again.has(path)) };
  }

  #missingSteps(linked: ReadonlySet<number>, { shown }: Scope): string[] {
    const count = [...this.#withStep].filter((request) => shown.has(request) && !linked.has(request)).length;
    if (count === 0) return [];
    return [`The undo store of ${harmless(this.#root)} lacks ${counted(count, "step")} of this log, ${NOT_IN_STORE}`];
  }
}

async function diffOf(history: History, step: string): Promise<string> {
  const diff = await history.diff({ step }).catch((error: unknown) => `The diff cannot be shown: ${messageOf(error)}`);
  const rest = diff.length > MAX_DIFF_LENGTH ? `\nThe rest is left out. \`asw diff ${step}\` shows all of it.` : "";
  return harmlessLines(diff.slice(0, MAX_DIFF_LENGTH).replaceAll("\t", "    ").replaceAll("\r\n", "\n")) + rest;
}
