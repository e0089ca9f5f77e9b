import { relativeTo } from "../model/paths.js";
import type { StoreState } from "../model/records.js";
import type { Eviction } from "../model/types.js";
import type { Transaction } from "../store/transaction.js";

/** Each early eviction is handed to one caller. */
export async function takeEvictions(store: Transaction): Promise<Eviction[]> {
  const fresh = store.state.evictions.filter(({ isReported }) => !isReported);
  for (const eviction of fresh) eviction.isReported = true;
  // At worst it is reported twice.
  if (fresh.length > 0) await store.commit().catch(() => undefined);
  return describeEvictions(store.settings.root, fresh);
}

export function describeEvictions(root: string, evictions: StoreState["evictions"]): Eviction[] {
  return evictions.map(({ step, path }) => ({ step, ...(path !== undefined && { path: relativeTo(root, path) }) }));
}
