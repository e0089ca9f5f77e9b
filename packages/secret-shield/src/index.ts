export type { Finding } from "./content/findings.js";
export { applyFindings, findPlaceholders, placeholder } from "./content/findings.js";
export { assertNotSecretFile, findSecrets, isSecretFile, redact } from "./defaults.js";
export { isEnvFile } from "./files/match.js";
export { SecretShield, type SecretShieldOptions } from "./shield.js";
export type { Redactor } from "./stream.js";
