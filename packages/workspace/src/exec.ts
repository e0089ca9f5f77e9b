export { exec } from "./processes/exec.js";
