import type { Access } from "@asw/workspace";
import type { Fields } from "./fields.js";

/** What a tool call would do, with its paths as the agent wrote them. `content` is the new text that it brings. */
export type Action =
  | { kind: Access; path: string; content?: string }
  // `typed` is the agent's own text, where `command` spells out what that stands for.
  | {
      kind: "exec";
      command: string | string[];
      typed?: string;
      isProjectHook?: boolean;
      cwd?: string;
      background?: boolean;
    }
  | { kind: "search"; path?: string; globs: string[] }
  | { kind: "fetch"; url: string };

/** Turns a tool's arguments into actions. `cwd` is the folder that the agent stands in. */
export type Tool = (input: Fields, cwd: string) => Action[];

export type Reply = Record<string, unknown>;

export interface HookEvent {
  /** Before a tool call, after one, or when the user has sent a prompt. */
  when: "before" | "after" | "prompt";
  /** The tool meant by an event that names none, and has the tool's arguments at its top level. */
  tool?: string;
}

/** A finished call, as the host reports it. */
export interface FinishedCall {
  /** What the model is about to see. Left out if the host does not let a hook replace it. */
  result?: unknown;
  /** Left out if the host does not say. */
  ok?: boolean;
  exitCode?: number;
  durationMs?: number;
  error?: string;
  /** Whether secrets were masked already, while the command ran. */
  redacted?: boolean;
}

/** What the hook has to say after a call. Either may be missing. */
export interface Amendment {
  /** The result with its secrets masked, if it held any. */
  result?: unknown;
  /** For the model. */
  note?: string;
}

/** How a host is made to start a command from its ticket. */
export interface HandOver {
  /**
   * - `prefix`: the host starts every command through our shell prefix, which finds the ticket by the command's text.
   * - `shell`: the host's shell is a stand-in, which gets the ticket's id in a variable.
   * - `runner`: the command is rewritten to start the runner.
   */
  through: "prefix" | "shell" | "runner";
  /** Every command gets a ticket, because its output must be redacted while it runs. */
  redacts?: true;
  /** The host takes no question and rewrite in one reply, so a second hook puts the question. */
  asksApart?: true;
  /** The shell that the host would have used, up to the command. */
  shell?: string[];
  reply?(ticket: string, command: string): Reply;
}

/** The wire format of one host. Field names follow Claude Code's, which most hosts have adopted. */
export interface Host {
  name: string;
  title: string;
  /** Renames the fields of a host that has names of its own. */
  translate?(payload: Fields): Record<string, unknown>;
  /** Whether this host sent the payload, though it was running the hook in another host's settings. */
  recognises?(payload: Fields): boolean;
  /** The first stands in where the input names no event. */
  events: Record<string, HookEvent>;
  /** Whether the host reliably puts an `ask` to a person. If not, an `ask` is denied. */
  canAsk(): boolean | Promise<boolean>;
  tools: Record<string, Tool>;
  /** Tools that touch no file, run no command and reach no address of the agent's choosing. */
  harmlessTools: readonly string[];
  /** The other ways in which the host may read a path. Each of them is judged. */
  rewritePath?(path: string, cwd: string): string[];
  /** The files that the host attaches to a prompt. */
  mentions?(payload: Fields): string[];
  /** The folders that the host has open as projects, if it says. */
  projects(payload: Fields): string[];
  /** Set if the host starts its hooks in the session's folder, while the `cwd` that it sends is the agent's choice. */
  startsHookInProject?: boolean;
  /** How this call's command can be started from a ticket. Undefined if it cannot, and it then runs unconfined. */
  handOver?(payload: Fields): HandOver | undefined;
  objection(verdict: "ask" | "deny", message: string, event: HookEvent): Reply;
  /** For a host that takes a reply without a verdict for a failure: what says that there is no objection. */
  consent?: Partial<Record<HookEvent["when"], Reply>>;
  /** Shows a message to the person, and decides nothing. */
  notice(message: string): Reply;
  finished(payload: Fields): FinishedCall;
  amend(amendment: Amendment, payload: Fields): Reply;
  /** Where its tickets lie, if not in the user's state folder. */
  ticketFolder?: string;
  /** The folder of the host's settings for this user. */
  home(): string;
  /** The host's working files, by their path under its home and under the temp folder. */
  ownFiles: { writable?: RegExp; readable: RegExp; temp?: RegExp };
}
