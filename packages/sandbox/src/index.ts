export { Confinement } from "./confinement.js";
