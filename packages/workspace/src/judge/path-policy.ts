import { resolve } from "node:path";
import { type Effect, settlePath } from "@asw/command-policy";
import { type Access, type CheckPath, type Decision, isWithin, show, VERDICTS } from "@asw/core";
import { absolute, entryAt, realEntry } from "@asw/core/files";
import type { PathGuard } from "@asw/path-guard";
import type { SecretShield } from "@asw/secret-shield";
import type { FullPolicy } from "../policy/policy.js";
import type { Surroundings } from "../policy/surroundings.js";
import type { WritablePaths } from "../policy/writable.js";
import type { OwnState } from "../project/own-state.js";
import { hardLinkObjection, symlinkObjection } from "./links.js";
import { readOnlyRefusal } from "./role.js";

/** Names a host's own files, such as its plans. It lifts only "outside": secret and protected paths stay so. */
export type AlsoInside = (real: string, access: Access) => boolean;

export interface PathGuards {
  pathGuard: PathGuard;
  shield: SecretShield;
  state: OwnState;
  surroundings: Surroundings;
  writable?: WritablePaths;
  alsoInside?: AlsoInside;
}

const HOST_FILE: Decision = { verdict: "allow", rule: "path.host", reason: "The path is one of the host's own." };

/** The one answer about a path, whether a file request or a command names it. */
export class PathPolicy {
  readonly #guards: PathGuards;
  readonly #policy: FullPolicy;

  constructor(guards: PathGuards, policy: FullPolicy) {
    this.#guards = guards;
    this.#policy = policy;
  }

  /** For the command engine, which applies the preset itself. */
  readonly checkPath: CheckPath = (path, access) => {
    const { pathGuard } = this.#guards;
    // Most commands name only the folder that they stand in, and the root was resolved on opening.
    if (path === pathGuard.root || path === `${pathGuard.root}/.`)
      return this.#answer(pathGuard.root, pathGuard.root, access);
    const real = pathGuard.locate(path, access, pathGuard.root);
    if (typeof real !== "string") return real;
    const answer = this.#answer(path, real, access);
    return answer.verdict === "allow"
      ? { verdict: "allow", rule: answer.rule, reason: answer.reason, realPath: real }
      : answer;
  };

  /** The effect of a file request. */
  effectOf(path: string, access: Access): Effect {
    const { pathGuard } = this.#guards;
    const real = pathGuard.locate(path, access);
    if (typeof real !== "string") return { ...real, kind: access, target: "" };
    const decision = this.judge(path, real, access);
    // A refusal does not tell where a link leads.
    const target = decision.verdict === "deny" ? resolve(pathGuard.root, path) : real;
    return { ...decision, kind: access, target, realPath: real };
  }

  /** The verdict on a path that is resolved already. */
  judge(given: string, real: string, access: Access): Decision {
    const decision = this.#settle(this.#answer(given, real, access), real, access);
    return (decision.verdict === "deny" ? this.#refusalByName(given, real, access) : undefined) ?? decision;
  }

  #settle(answer: Decision, path: string, access: Access): Decision {
    const { writeRoots, readRoots } = this.#guards.pathGuard;
    const { home, tempDir } = this.#guards.surroundings;
    return settlePath(answer, { path, access }, { preset: this.#policy.preset, writeRoots, readRoots, home, tempDir });
  }

  /** An outside name that is refused anyway gets one answer: to say what it leads to would show that a link exists. */
  #refusalByName(given: string, real: string, access: Access): Decision | undefined {
    const { pathGuard, state, alsoInside } = this.#guards;
    const place = this.#settle(pathGuard.judge(given, real, access), real, access);
    if (place.rule !== "path.outside" || place.verdict !== "deny" || alsoInside?.(real, access)) return undefined;
    const named = absolute(pathGuard.root, given);
    const entry = realEntry(named);
    if (pathGuard.readRoots.some((root) => isWithin(root, entry))) return undefined;
    return (
      state.objection(given, resolve(named), access) ?? this.#secretObjection(given, named, named, access) ?? place
    );
  }

  /** The guards' answer before the preset has its say: protected, then secret, read-only, links and outside. */
  #answer(given: string, real: string, access: Access): Decision {
    const { pathGuard, state, writable, alsoInside } = this.#guards;
    const own = state.objection(given, real, access);
    if (own) return own;
    const named = absolute(pathGuard.root, given);
    const place = pathGuard.judge(given, real, access);
    if (place.rule === "path.protected") return place;
    const secret = this.#secretObjection(given, named, real, access);
    if (secret && (access !== "write" || entryAt(real))) return secret;
    if (access !== "read" && writable?.has(real) === false) return readOnlyRefusal(show(given));
    // The preset may allow a new secret file, so every other objection has to come first.
    if (secret) return this.#linkObjection(given, real, access, place) ?? secret;
    if (place.rule === "path.outside" && alsoInside?.(real, access)) return HOST_FILE;
    if (place.rule === "path.repository") return { ...place, verdict: VERDICTS.irreversible[this.#policy.preset] };
    return this.#linkObjection(given, real, access, place) ?? place;
  }

  #linkObjection(given: string, real: string, access: Access, place: Decision): Decision | undefined {
    const { pathGuard } = this.#guards;
    const named = absolute(pathGuard.root, given);
    const { symlinks, hardLinks } = this.#policy.paths;
    const inside = place.verdict === "allow";
    // A link that leads out is refused for that, the more useful reason, unless the preset would let it pass.
    const viaLink = symlinks === "deny" && named !== real && (inside || this.#policy.preset === "permissive");
    return (
      (viaLink ? symlinkObjection(given, named, access, pathGuard.readRoots) : undefined) ??
      (inside && hardLinks === "deny" ? hardLinkObjection(given, real, access) : undefined)
    );
  }

  #secretObjection(given: string, named: string, real: string, access: Access): Decision | undefined {
    const { shield } = this.#guards;
    const byName = shield.checkName(named, access);
    if (byName.verdict !== "allow") return byName;
    const byTarget = named === real ? byName : shield.checkName(real, access);
    if (byTarget.verdict === "allow") return undefined;
    // The target is not named, since it may lie outside.
    return { ...byTarget, reason: `${show(given)} leads to a secret file, which may not be read or changed.` };
  }
}
