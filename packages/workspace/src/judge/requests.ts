import type { Access } from "@asw/core";
import type { Request } from "../types.js";

/** A `Request`, or what only a host sends: a fetch, or a write that comes with the new text that it brings. */
export type GuardedRequest =
  Request | { kind: Access; path: string; content?: string } | { kind: "fetch"; url: string };
