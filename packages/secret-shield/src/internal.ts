// Shared by the @asw packages, and free to change in any release.
export { applyFindings, findPlaceholders, placeholder } from "./content/findings.js";
export { isEnvFile } from "./files/match.js";
