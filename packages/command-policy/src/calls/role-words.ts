import { isAbsolute } from "node:path";
import { absolute } from "@asw/core/files";
import type { Role } from "../model/spec.js";
import { hasKnownShape, UNKNOWN } from "../model/text.js";
import type { State } from "../shell/state.js";
import { hasTrait } from "./arguments.js";
import { roleAt } from "./compile.js";
import type { Arguments } from "./given.js";

export interface RoleWord {
  role: Role;
  value: string;
  cause?: string;
}

/** The flags' values, each with its flag as the cause, and then the operands. */
export function wordsWithRoles(args: Arguments, isOtherReading: boolean): RoleWord[] {
  const { flags, operands, pattern, unlisted } = args;
  const words: RoleWord[] = [];
  for (const { name, flag, values } of flags) {
    values.forEach((value, at) => {
      words.push({
        role: flag ? (flag.roles[at] ?? "text") : isOtherReading ? "text" : "mention",
        value,
        cause: name,
      });
    });
  }
  operands.forEach((value, at) => {
    words.push({ role: unlisted === undefined ? roleAt(pattern, at, operands.length) : "mention", value });
  });
  const role = pattern.roles[pattern.repeats];
  const takesHere = role !== undefined && operands.length <= pattern.repeats && hasTrait(args, "orHere");
  if (takesHere) words.push({ role, value: "." });
  return words;
}

/** The state in which the program works, which decides where its paths lead. */
export function inNamedFolder(start: State, words: readonly RoleWord[]): State {
  let { cwd } = start;
  for (const { role, value } of words) {
    if (role !== "folder") continue;
    cwd = hasKnownShape(value) && (isAbsolute(value) || hasKnownShape(cwd)) ? absolute(cwd, value) : UNKNOWN;
  }
  return cwd === start.cwd ? start : { ...start, cwd };
}
