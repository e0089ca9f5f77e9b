import type { Family } from "../calls/family.js";
import { archives } from "./archives.js";
import { cloud } from "./cloud.js";
import { compiled } from "./compiled.js";
import { containers } from "./containers.js";
import { databases } from "./databases.js";
import { files } from "./files.js";
import { git } from "./git.js";
import { hosting } from "./hosting.js";
import { javascript } from "./javascript.js";
import { network } from "./network.js";
import { python } from "./python.js";
import { scripting } from "./scripting.js";
import { shell } from "./shell.js";
import { system } from "./system.js";
import { text } from "./text.js";

/** Every table, the most used first. Each is built when a name is not found in those before it. */
// biome-ignore format: a list
export const FAMILIES: Readonly<Record<string, () => Family>> = {
  text, shell, files, git, python, javascript, compiled, archives, network, system, scripting, hosting, containers, cloud, databases,
};
