import type { Judgement } from "@asw/command-policy";
import type { Decision } from "@asw/core";
import { guardFailed } from "./errors.js";
import { Judge } from "./judge/judge.js";
import type { AlsoInside } from "./judge/path-policy.js";
import { Journal, type JournalOptions } from "./log/journal.js";
import type { Policy } from "./policy/policy.js";
import { holdsPlaceholder, PLACEHOLDER_REFUSED, wouldOverwrite } from "./secrets/placeholders.js";
import type { Request } from "./types.js";

/** A hook starts cold on every call, so it can afford only the upper part of a large tree. */
const MAX_FOLDERS = 300;

export interface GateOptions extends JournalOptions {
  root: string;
  /** Validated already, so that the schema need not be loaded. */
  policy?: Policy;
  alsoInside?: AlsoInside;
}

/** The workspace of a short-lived process whose host acts, and asks, by itself. */
export interface Gate {
  readonly root: string;
  readonly auditFile: string;
  check(request: Request): Judgement;
  /** Refuses new content, or a new part of it, that would put a placeholder over a secret of the file. */
  checkPlaceholders(path: string, newText: string): Decision | undefined;
  /** Logs a decision. An `ask` takes `approved: false` if the host cannot put it. Rejects if it was not logged. */
  record(request: Request, decision: Decision, about?: { callId?: string; approved?: boolean }): Promise<void>;
  recordOutcome(fields: { callId?: string; tool?: string; redacted?: boolean | number }): Promise<void>;
  /** For a tool's output. The first call searches the tree for .env files. */
  redact(text: string): string;
  close(): Promise<void>;
}

/** Opens the log and nothing else: judging looks only at the .env files at the top of the roots. */
export async function openGate(options: GateOptions): Promise<Gate> {
  const { alsoInside, audit } = options;
  const judge = new Judge(options.root, options.policy, { logFile: audit?.file, alsoInside, maxFolders: MAX_FOLDERS });
  const { root, secrets } = judge;
  const journal = new Journal(judge, options);
  await journal.open();
  return {
    root,
    auditFile: journal.file,
    check: (request) => judge.check(request, { byHost: true }),
    checkPlaceholders(path, newText): Decision | undefined {
      try {
        const [write] = holdsPlaceholder(newText) ? judge.judge({ kind: "write", path }).effects : [];
        const mayWrite = write !== undefined && write.verdict !== "deny";
        return mayWrite && wouldOverwrite(write.target, newText, secrets) ? PLACEHOLDER_REFUSED : undefined;
      } catch (error) {
        return secrets.redactDecision(guardFailed(error));
      }
    },
    async record(request, decision, about): Promise<void> {
      await journal.decision(
        {
          request,
          judgement: { effects: [], ...decision },
          consent: about?.approved === false ? { approved: false, objection: "" } : undefined,
        },
        { ...about, confined: request.kind === "exec" ? false : undefined },
      );
    },
    recordOutcome: (fields) => journal.note("outcome", fields),
    redact(text): string {
      secrets.learnChangedFiles();
      return secrets.redact(text);
    },
    close: () => journal.close(),
  };
}
