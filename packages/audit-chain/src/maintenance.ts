// `@asw/audit-chain/maintenance`: what a tool needs to inspect, follow and repair a log with all its rotated parts.
export { findLogProblems, wasEverWritten } from "./health.js";
export { explainLogError } from "./remedies.js";
export { findPart } from "./series/find-part.js";
export { type Cursor, type Followed, followSeries } from "./series/follow.js";
export { type Gap, type PartRange, type Series, seriesOf } from "./series/parts.js";
export { readSeries } from "./series/read-series.js";
export { checkSeries, type Evidence, readChecked } from "./series/trust.js";
export type { PartStatus } from "./series/verify-series.js";
export { parseCheckpoint } from "./sign/checkpoint.js";
export { defaultKeyFile } from "./sign/keys.js";
export { lastCheckpoint } from "./sign/record.js";
export { canLock } from "./write/lock.js";
