import type { Change } from "../model/records.js";
import type { Commit } from "../model/types.js";
import { type Git, linesOf } from "./git.js";
import { commitFrom, isObjectId, type Values } from "./values.js";

export const MAX_COMMITS = 20;

/** What a branch gained and lost. One that is new, or gone, is held against all the other refs. */
export async function commitsOf(git: Git, name: string, before: Values, after: Values): Promise<Change["commits"]> {
  const onlyIn = async (side: Values, other: Values): Promise<Commit[]> => {
    const tip = side.get(name);
    if (!isObjectId(tip)) return [];
    const known = other.has(name) ? [other.get(name)] : [...other.values()];
    const input = [tip, ...known.filter(isObjectId).map((id) => `^${id}`), ""].join("\n");
    const args = [
      "rev-list",
      "--ignore-missing",
      `--max-count=${MAX_COMMITS}`,
      "--timestamp",
      "--format=oneline",
      "--stdin",
    ];
    return linesOf(await git.attempt(args, { input })).map((line) => ({
      ...commitFrom(line.slice(line.indexOf(" ") + 1)),
      time: Number.parseInt(line, 10) * 1000,
    }));
  };
  const [added, dropped] = await Promise.all([onlyIn(after, before), onlyIn(before, after)]);
  return { added, dropped };
}
