// The questions that a host could not put to a person, and the answers that `asw allow` gave. Both lie in the state
// folder, out of an agent's reach. An answer is a rename of its question, and using it removes it, so it counts once.
import { hash } from "node:crypto";
import { readdirSync, readFileSync, renameSync, rmSync, unlinkSync } from "node:fs";
import { join } from "node:path";
import type { Decision } from "@asw/core";
import { ageOf, attempt } from "@asw/core/files";
import type { Policy } from "../policy/policy.js";
import { type Surroundings, surroundingsOf } from "../policy/surroundings.js";
import { writeStateFile } from "./state-file.js";

export interface OpenQuestion {
  v: 1;
  id: string;
  /** A digest of the root and of all that the call requests. */
  call: string;
  /** A digest of what each asked request would do. The answer holds for nothing else. */
  effects: string[];
  root: string;
  actor?: string;
  time: string;
  /** Redacted, for the person. */
  asked: { request: string; cwd?: string; decision: Decision; suggestion?: Policy }[];
}

const ID_LENGTH = 12;
const LIFETIME_MS = { open: 24 * 3_600_000, allowed: 3_600_000 };

type Stage = keyof typeof LIFETIME_MS;

export class OpenQuestions {
  readonly #folder: string;

  constructor({ stateDir }: Surroundings = surroundingsOf()) {
    this.#folder = join(stateDir, "questions");
  }

  /** Returns the id, which is the same whenever the same call would do the same. */
  add(question: Omit<OpenQuestion, "v" | "id" | "time">): string {
    const id = hash("sha256", JSON.stringify([question.call, question.effects])).slice(0, ID_LENGTH);
    this.withdraw(question.call);
    const record: OpenQuestion = { v: 1, id, time: new Date().toISOString(), ...question };
    writeStateFile(this.#file(question.call, "open"), record);
    return id;
  }

  /** Newest first. */
  list(): OpenQuestion[] {
    const calls = this.#names().flatMap((name) => /^(\w+)\.open$/.exec(name)?.[1] ?? []);
    const questions = calls.flatMap((call) => this.#read(call, "open") ?? []);
    return questions.sort((first, second) => second.time.localeCompare(first.time));
  }

  /** Throws if the question is no longer the one that the person was shown. */
  allow(question: OpenQuestion): void {
    const taken = `${this.#file(question.call, "open")}.${process.pid}`;
    attempt(() => renameSync(this.#file(question.call, "open"), taken));
    const present = attempt(() => JSON.parse(readFileSync(taken, "utf8")) as OpenQuestion);
    rmSync(taken, { force: true });
    if (present?.id !== question.id) throw new Error(`The question ${question.id} has been answered or has changed.`);
    writeStateFile(this.#file(question.call, "allowed"), question);
  }

  answerTo(call: string): OpenQuestion | undefined {
    return this.#read(call, "allowed");
  }

  /** False if another call has used the answer first. */
  useAnswer(call: string): boolean {
    try {
      unlinkSync(this.#file(call, "allowed"));
      return true;
    } catch {
      return false;
    }
  }

  /** Removes this call's question, and all that have expired. */
  withdraw(call: string): void {
    for (const name of this.#names()) {
      const file = join(this.#folder, name);
      if (name === `${call}.open` || ageOf(file) > LIFETIME_MS.open) rmSync(file, { force: true });
    }
  }

  #read(call: string, stage: Stage): OpenQuestion | undefined {
    const file = this.#file(call, stage);
    if (ageOf(file) > LIFETIME_MS[stage]) return undefined;
    const record = attempt(() => JSON.parse(readFileSync(file, "utf8")) as OpenQuestion);
    return record?.v === 1 && record.call === call ? record : undefined;
  }

  #names(): string[] {
    return attempt(() => readdirSync(this.#folder)) ?? [];
  }

  #file(call: string, stage: Stage): string {
    return join(this.#folder, `${call}.${stage}`);
  }
}
