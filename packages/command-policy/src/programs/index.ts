import type { Family } from "../calls/family.js";
import { agents } from "./agents.js";
import { archives } from "./archives.js";
import { buildTools } from "./build-tools.js";
import { cloud } from "./cloud.js";
import { codeHosts } from "./code-hosts.js";
import { compiled } from "./compiled.js";
import { containers } from "./containers.js";
import { databases } from "./databases.js";
import { disks } from "./disks.js";
import { documents } from "./documents.js";
import { editors } from "./editors.js";
import { environments } from "./environments.js";
import { files } from "./files.js";
import { frameworks } from "./frameworks.js";
import { git } from "./git/index.js";
import { hosting } from "./hosting.js";
import { http } from "./http.js";
import { infrastructure } from "./infrastructure.js";
import { javascript } from "./javascript.js";
import { javascriptPackages } from "./javascript-packages.js";
import { keys } from "./keys.js";
import { kubernetes } from "./kubernetes.js";
import { listings } from "./listings.js";
import { macos } from "./macos.js";
import { network } from "./network.js";
import { processes } from "./processes.js";
import { python } from "./python.js";
import { pythonPackages } from "./python-packages.js";
import { scripting } from "./scripting.js";
import { search } from "./search.js";
import { services } from "./services.js";
import { shell } from "./shell.js";
import { system } from "./system.js";
import { systemPackages } from "./system-packages.js";
import { text } from "./text.js";
import { versionControl } from "./version-control.js";
import { windows } from "./windows.js";
import { wrappers } from "./wrappers.js";

/** Every table, the most used first. Each is built when a name is not found in those before it. */
// biome-ignore format: a list
export const FAMILIES: Readonly<Record<string, () => Family>> = {
  text, search, editors, listings, shell, files, git, wrappers, python, javascriptPackages, javascript, pythonPackages,
  compiled, buildTools, archives, http, processes, frameworks, scripting, documents, environments, codeHosts, network,
  keys, system, systemPackages, disks, versionControl, containers, kubernetes, cloud, infrastructure, hosting, databases,
  services, macos, windows, agents,
};
