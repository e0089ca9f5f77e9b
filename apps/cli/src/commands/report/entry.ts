// What the page's script gets for each event. Every field has been checked, and every text is safe to show.

/** What vouches for an event: a signed checkpoint, only the hash chain, or nothing. */
export type Trust = "signed" | "chained" | "none";

export interface FileChange {
  path: string;
  change: string;
}

export interface Entry {
  type: "decision" | "outcome" | "network" | "warning" | "other";
  /** Absent in a log that was never rotated. */
  part?: number;
  seq: number;
  time: number;
  trust: Trust;
  actor?: string;
  session?: string;
  turn?: string;
  /** The `seq` of the decision that the event belongs to, or the host's id of the call. */
  decision?: number;
  callId?: string;

  kind?: string;
  subject?: string;
  verdict?: "allow" | "ask" | "deny";
  rule?: string;
  reason?: string;
  approved?: boolean;
  remember?: string;
  hosts?: string[];

  /** How the action ended, in a few words. */
  result?: string;
  failed?: true;
  dryRun?: true;
  files?: FileChange[];
  /** How many more files changed than the event had room for. */
  moreFiles?: number;
  /** An undo step's id, which holds nothing that a shell would interpret. */
  step?: string;
  diff?: string;
  /** The event's other fields, as names and values. */
  more?: [string, string][];
}
