import { lstatSync, realpathSync } from "node:fs";
import { resolve } from "node:path";
import { codeOf, messageOf } from "@asw/core/files";
import { readPolicyFile } from "../policy/file.js";
import { extended } from "../policy/keys.js";
import { type Layer, type Merged, mergeLayers } from "../policy/merge.js";
import type { Policy } from "../policy/policy.js";
import { type Surroundings, surroundingsOf } from "../policy/surroundings.js";
import { failure } from "../text/errors.js";
import { type ProjectLayers, projectLayers } from "./project-layers.js";
import { readRemembered } from "./remembered.js";
import type { ProjectFolders } from "./root.js";
import { stateFile } from "./state-file.js";

/** What the command line puts in the place of the project's layer, or adds to it. */
export interface PolicyOptions {
  /** A policy file, which needs no trust. */
  policy?: string;
  preset?: Policy["preset"];
  confine?: boolean;
  /** Further folders that may be changed. */
  writeRoots?: readonly string[];
}

export interface Layered extends Merged {
  /** Highest first. */
  layers: Layer[];
  warnings: string[];
}

/** Reads and merges every layer of a project's policy. Throws if one that may hold restrictions cannot be read. */
export function readLayers(
  project: ProjectFolders,
  options: PolicyOptions = {},
  around: Surroundings = surroundingsOf(),
): Layered {
  const own = options.policy === undefined ? projectLayers(project, around) : namedLayer(resolve(options.policy));
  const remembered = rememberedLayer(project.home, around);
  const layers = [
    ...machineLayer("managed", around.policyPlaces.managed, "Ask your administrator to mend it."),
    ...machineLayer("user", around.policyPlaces.user, "Mend it or remove it."),
    ...withOptions(own.layers, options),
    ...remembered.layers,
  ];
  const merged = mergeLayers(layers);
  return {
    ...merged,
    layers,
    warnings: [...own.warnings, ...remembered.warnings, ...heldBackWarnings(merged, project)],
  };
}

function machineLayer(name: "managed" | "user", source: string, remedy: string): Layer[] {
  try {
    if (isAbsent(source)) return [];
    return [{ name, source, policy: readPolicyFile(source).policy }];
  } catch (error) {
    const problem = `The ${name} policy cannot be used, so nothing is allowed. ${messageOf(error).replace(/\.?$/, ".")}`;
    throw failure("ERR_INVALID_POLICY", `${problem} ${remedy}`);
  }
}

/** A dangling link, or a file in a folder that may not be entered, is not absent: it may be meant to restrict. */
function isAbsent(file: string): boolean {
  try {
    return lstatSync(file, { throwIfNoEntry: false }) === undefined;
  } catch (error) {
    if (codeOf(error) === "ENOTDIR") return true;
    throw error;
  }
}

function namedLayer(source: string): ProjectLayers {
  // The file needs no trust, so an agent must not be able to edit it.
  const policy = extended(readPolicyFile(source).policy, { paths: { protect: [realpathSync.native(source)] } });
  return { layers: [{ name: "project", source, policy }], warnings: [] };
}

function withOptions(layers: Layer[], { preset, confine, writeRoots = [] }: PolicyOptions): Layer[] {
  if (!preset && !confine && writeRoots.length === 0) return layers;
  const policy = { preset, paths: { writeRoots }, commands: { confine: confine || undefined } };
  const others = preset
    ? layers.map((layer) => ({ ...layer, policy: { ...layer.policy, preset: undefined } }))
    : layers;
  return [...others, { name: "project", source: "the command line", policy }];
}

/** These rules only loosen, so a damaged record costs questions and blocks nothing. */
function rememberedLayer(home: string, around: Surroundings): ProjectLayers {
  try {
    const policy = readRemembered(home, around);
    const source = stateFile("remembered", home, around);
    return { layers: Object.keys(policy).length > 0 ? [{ name: "remembered", source, policy }] : [], warnings: [] };
  } catch (error) {
    return { layers: [], warnings: [messageOf(error)] };
  }
}

function heldBackWarnings({ heldBack }: Merged, { home }: ProjectFolders): string[] {
  const groups = new Map<string, Set<string>>();
  const misplacedLocks = new Set<string>();
  for (const { key, layer, because } of heldBack) {
    if (key === "locked") {
      misplacedLocks.add(`"locked" has no effect in ${layer.source}, since only the managed policy can lock keys.`);
      continue;
    }
    const lead =
      because === "managed"
        ? `The managed policy does not let ${layer.source} loosen these keys`
        : `${layer.source} is not trusted as it is now. Its restrictions count, but these keys wait until you review it and run \`asw trust\` in ${home}`;
    groups.set(lead, (groups.get(lead) ?? new Set<string>()).add(key));
  }
  return [...[...groups].map(([lead, keys]) => `${lead}: ${[...keys].join(", ")}.`), ...misplacedLocks];
}
