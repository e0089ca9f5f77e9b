export { AuditChain } from "./audit-chain.js";
export { AuditError } from "./errors.js";
export type { AuditEvent } from "./format/event.js";
export type { AuditChainOptions } from "./options.js";
export { type ReadOptions, readEvents } from "./read/events.js";
export { type Verification, type VerifyOptions, verifyChain } from "./read/verify.js";
export { type RotatedLog, rotateLog } from "./series/rotate-log.js";
export { type ConsistencyProof, type InclusionProof, proveConsistency, proveInclusion } from "./tree/prove.js";
export { type ProofVerification, verifyProof } from "./tree/verify-proof.js";
