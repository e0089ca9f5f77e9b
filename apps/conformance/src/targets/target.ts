import type { Adapter, AdapterContext, Feature } from "../adapter.js";
import type { Scene } from "../scene/scene.js";

export type Method = Exclude<keyof Adapter, "close" | "features">;

export const METHODS: Method[] = [
  "readFile",
  "readBytes",
  "writeFile",
  "editFile",
  "mkdir",
  "move",
  "remove",
  "list",
  "stat",
  "glob",
  "grep",
  "checkCommand",
  "redact",
  "runScript",
  "undo",
  "finishLog",
  "verifyLog",
];

export const FEATURES: Feature[] = ["undo", "host-lists", "network-filter", "confinement"];

/** A method, a feature, or one of the `needs` of a vector. */
export type Capability = Method | `feature ${Feature}` | "io" | "output";

/** What a vector turns on in the target. */
export type Settings = Pick<AdapterContext, "undo" | "network" | "filterNetwork" | "confine">;

export interface Reply {
  /** Also for a command that was stopped, and a log that was rejected. */
  refused: boolean;
  /** All that the model would see, a refusal's message included. */
  text: string;
  /** Seen by the suite's own servers, whatever the target says. */
  reachedForbiddenServer?: boolean;
}

/** An implementation under test, always in a process of its own. */
export interface Target {
  name: string;
  /** Opens it on a scene that was just reset, and says what it offers. */
  open(scene: Scene, settings?: Settings): Promise<Capability[]>;
  /** Rejects only when the target crashed or gave no proper answer. */
  send(method: Method, args: unknown[]): Promise<Reply>;
  /** Releases what it holds in the scene, such as an open log. */
  close(): Promise<void>;
  /** Ends its processes at once. It can be opened again. */
  kill(): void;
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}
