// `@asw/audit-chain/maintenance`: what a tool needs to inspect, follow and repair a log with all its rotated parts.

export { canLock } from "@asw/core/locks";
export { explainLogError } from "./base/remedies.js";
export { parseCheckpoint } from "./checkpoints/checkpoint.js";
export { defaultKeyFile } from "./checkpoints/keys.js";
export { lastCheckpoint } from "./checkpoints/record.js";
export { type Gap, type PartRange, type Series, seriesOf } from "./read/parts.js";
export { findPart } from "./series/find-part.js";
export { type Cursor, type Followed, followSeries } from "./series/follow.js";
export { findLogProblems, wasEverWritten } from "./series/health.js";
export { readSeries } from "./series/read-series.js";
export { checkSeries, type Evidence, readChecked } from "./series/trust.js";
export type { PartStatus } from "./series/verify-series.js";
