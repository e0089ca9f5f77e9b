export { AuditError } from "./base/errors.js";
export { AuditChain } from "./chain/audit-chain.js";
export { type RotatedLog, rotateLog } from "./chain/rotate-log.js";
export type { AuditEvent } from "./format/event.js";
export { type ConsistencyProof, type InclusionProof, proveConsistency, proveInclusion } from "./proofs/prove.js";
export { type ProofVerification, verifyProof } from "./proofs/verify-proof.js";
export { type ReadOptions, readEvents } from "./read/events.js";
export { type Verification, type VerifyOptions, verifyChain } from "./read/verify.js";
export type { AuditChainOptions } from "./write/options.js";
