import { ancestorsOf } from "../model/paths.js";
import type { Change, Save } from "../model/records.js";

/** Hosts end a command after ten minutes. Past that, a person has probably been at work as well. */
export const LONG_STEP_MS = 10 * 60 * 1000;
const LONG_BACKGROUND_STEP_MS = 30 * 1000;

/** Where somebody else may have been at work, a change counts as the step's only if that can harm nobody. */
export function withDoubts(changes: Change[], save: Save, unfinished: boolean): Change[] {
  const isLong = Date.now() - save.time > (save.background ? LONG_BACKGROUND_STEP_MS : LONG_STEP_MS);
  if (!unfinished && !isLong && !save.background) return changes;
  const isNamed = namedTest(save, changes);
  return changes.map((change): Change => {
    const mayNotHaveRun = unfinished && save.tentative;
    const isPlausible = !mayNotHaveRun && (isNamed(change) || (change.after === null && !save.background));
    if (!isPlausible) return { ...change, doubt: "unconfirmed" };
    return unfinished || isLong ? { ...change, doubt: "may-be-edited" } : change;
  });
}

/** Naming a folder covers its removal, and all in it if it is new. It does not cover a file that appears in it. */
function namedTest({ named, root }: Save, changes: readonly Change[]): (change: Change) => boolean {
  const targets = new Set(named.filter((path) => path !== root.path));
  const onTheWay = new Set([...targets].flatMap(ancestorsOf));
  const created = new Set(changes.flatMap(({ path, before }) => (before === null && targets.has(path) ? path : [])));
  return ({ path, after }) =>
    targets.has(path) ||
    onTheWay.has(path) ||
    ancestorsOf(path).some((folder) => (after === null ? targets : created).has(folder));
}
