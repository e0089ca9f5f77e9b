// A ticket carries a judged command from the hook to whatever starts it. It lies in the state folder, which an agent
// may neither read nor change, and which confined code does not see. Its files are:
//   ID.sh     the script, until it is taken by a rename, which only one process can win
//   ID.held   the script before that, while ID.question has yet to be put by a second hook
//   ID.taken  the script after that
//   ID.json   what is needed after the command. Whoever removes it ends the call.
import { hash, randomBytes } from "node:crypto";
import {
  existsSync,
  mkdirSync,
  readdirSync,
  readFileSync,
  renameSync,
  rmSync,
  unlinkSync,
  writeFileSync,
} from "node:fs";
import { join } from "node:path";
import { ageOf, attempt, statOf } from "@asw/core/files";
import type { PlannedLaunch } from "@asw/workspace/hosts";
import { ticketFolder } from "../../hosts/hand-over.js";
import type { Host } from "../../hosts/host.js";
import type { GuardedProject } from "../guarded-project.js";

export interface Ticket {
  id: string;
  callId: string;
  tool: string | undefined;
  origin: Record<"actor" | "session" | "turn" | "agent", string | undefined>;
  /** The root and the policy by which the call was judged. */
  project: GuardedProject;
  /** As the agent wrote it. */
  command: string;
  cwd: string;
  background: boolean;
  /** Left out for a command that runs unconfined. */
  launch?: PlannedLaunch;
  /** False if the judge saw no search in it. */
  searches?: boolean;
  /** What follows the command's output, before its exit code. */
  marker: string;
}

/** Long enough for a person to answer the host's question. A refused one leaves its ticket behind. */
export const TICKET_LIFETIME_MS = 30 * 60_000;
const RECORD_LIFETIME_MS = 24 * 3_600_000;

export class Tickets {
  readonly #folder: string;

  constructor(host: Host, folder = ticketFolder(host)) {
    this.#folder = folder;
  }

  /** An id starts with a digest of its call, by which the hook finds it afterwards. The rest cannot be guessed. */
  newId(callId: string): string {
    return keyOf(callId) + randomBytes(10).toString("hex");
  }

  issue(ticket: Ticket, script: string, question?: object): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    this.#sweep();
    writeFileSync(this.file(ticket.id, "json"), JSON.stringify(ticket), { mode: 0o600, flag: "wx" });
    if (question) writeFileSync(this.file(ticket.id, "question"), JSON.stringify(question), { mode: 0o600 });
    writeFileSync(this.file(ticket.id, question ? "held" : "sh"), script, { mode: 0o600, flag: "wx" });
  }

  read(id: string): Ticket | undefined {
    return attempt(() => JSON.parse(readFileSync(this.file(id, "json"), "utf8")) as Ticket);
  }

  /** A host that has no call ids may have several, for equal calls. One that has been taken comes first. */
  ofCall(callId: string): Ticket | undefined {
    const ids = this.#ids("json").filter((id) => id.startsWith(keyOf(callId)));
    const id = ids.find((each) => !this.isWaiting(each)) ?? ids[0];
    return id === undefined ? undefined : this.read(id);
  }

  /** Those that may still be taken, the newest first. */
  waiting(): Ticket[] {
    const aged = this.#ids("sh").map((id) => ({ id, age: ageOf(this.file(id, "sh")) }));
    const fresh = aged.filter(({ age }) => age < TICKET_LIFETIME_MS).sort((first, second) => first.age - second.age);
    return fresh.flatMap(({ id }) => this.read(id) ?? []);
  }

  isWaiting(id: string): boolean {
    return existsSync(this.file(id, "sh"));
  }

  /** False if another process was first. Inside a host's own sandbox nothing can be renamed, and the ticket stays. */
  take(id: string): boolean {
    return succeeds(() => renameSync(this.file(id, "sh"), this.file(id, "taken"))) || this.isWaiting(id);
  }

  takenAt(id: string): number | undefined {
    const stats = statOf(this.file(id, "taken"));
    return stats && Number(stats.ctimeMs);
  }

  /** Whether this process is the one that ends the call. */
  close(id: string): boolean {
    for (const stage of ["sh", "taken", "held", "question"] as const)
      if (existsSync(this.file(id, stage))) succeeds(() => unlinkSync(this.file(id, stage)));
    return succeeds(() => unlinkSync(this.file(id, "json")));
  }

  /** The shell prefix reads this mark too, so its name is the call's id as the host spells it. */
  markConcluded(callId: string, note: string): void {
    attempt(() => writeFileSync(this.#mark(callId), note, { mode: 0o600 }));
  }

  /** If the call's outcome is on record already, the note that is still to be passed on. */
  takeConclusion(callId: string): string | undefined {
    const note = attempt(() => readFileSync(this.#mark(callId), "utf8"));
    if (note !== undefined) rmSync(this.#mark(callId), { force: true });
    return note;
  }

  /** Keeps the command of a hook that is to be confined whenever it runs. `mark` is one line. */
  noteHook(mark: string, command: string): void {
    mkdirSync(this.#folder, { recursive: true, mode: 0o700 });
    writeFileSync(join(this.#folder, `${keyOf(command)}.hook`), mark + command, { mode: 0o600 });
  }

  notedHooks(): string[] {
    const files = this.#ids("hook").map((id) => join(this.#folder, `${id}.hook`));
    return files.flatMap((file) => attempt(() => readFileSync(file, "utf8").replace(/^.*\n/, "")) ?? []);
  }

  /** The host has run a command without its ticket, so it cannot be trusted to confine in this session. */
  markBypassed(session = ""): void {
    writeFileSync(join(this.#folder, `${keyOf(session)}.bypassed`), "");
  }

  wasBypassed(session = ""): boolean {
    return existsSync(join(this.#folder, `${keyOf(session)}.bypassed`));
  }

  file(id: string, stage: "sh" | "taken" | "json" | "held" | "question"): string {
    return join(this.#folder, `${id}.${stage}`);
  }

  #mark(callId: string): string {
    return join(this.#folder, `${/^[\w-]{1,100}$/.test(callId) ? callId : keyOf(callId)}.done`);
  }

  #ids(stage: "sh" | "json" | "hook"): string[] {
    return this.#names().flatMap((name) => (name.endsWith(`.${stage}`) ? name.slice(0, -stage.length - 1) : []));
  }

  #names(): string[] {
    return attempt(() => readdirSync(this.#folder)) ?? [];
  }

  #sweep(): void {
    for (const name of this.#names()) {
      const file = join(this.#folder, name);
      const lifetime = /\.(?:sh|done|held|question)$/.test(name) ? TICKET_LIFETIME_MS : RECORD_LIFETIME_MS;
      if (ageOf(file) > lifetime) rmSync(file, { force: true });
    }
  }
}

function keyOf(text: string): string {
  return hash("sha256", text).slice(0, 12);
}

function succeeds(change: () => void): boolean {
  try {
    change();
    return true;
  } catch {
    return false;
  }
}
