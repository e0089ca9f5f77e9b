export { confinementOf } from "./confinement/confinement.js";
