export { applyFindings, findPlaceholders, placeholder } from "./content/findings.js";
export type { Finding } from "./content/locate.js";
export { assertNotSecretFile, findSecrets, isSecretFile, redact } from "./defaults.js";
export { isEnvFile, isJudgedByContent } from "./files/match.js";
export { HOME_SECRET_PLACES } from "./files/table.js";
export { SecretShield, type SecretShieldOptions } from "./shield.js";
export type { Redactor } from "./stream.js";
