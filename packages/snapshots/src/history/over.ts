import type { Moment } from "../git/changes.js";
import { isTooLarge } from "../model/entry.js";
import type { Save } from "../model/records.js";
import { DAY_MS } from "../model/settings.js";
import type { View } from "../store/view.js";
import { LONG_STEP_MS } from "./doubts.js";

const MAX_OPEN_JOBS = 3;
/** Showing an open save means reading every step since it began. */
const MAX_STEPS_BESIDE_A_JOB = 200;

/**
 * The open saves whose end will probably not be reported, now that `next` begins. Hosts do not say when a background job
 * ends. The newest stays open for longest, which keeps the earlier version of whatever any of them changes.
 */
export function savesThatSeemOver(
  { records, settings, state }: View,
  next: Pick<Save, "key" | "session" | "background">,
  { snapshot }: Moment,
): Save[] {
  const open = records.saves("saves");
  const jobs = open.filter(({ background, root }) => background && root.path === settings.root);
  const seemsOver = ({ id, time, session, background }: Save): boolean => {
    const age = Date.now() - time;
    if (!background) return age > LONG_STEP_MS || (session !== undefined && session === next.session);
    const newerJobs = jobs.filter((job) => job.id > id).length + (next.background ? 1 : 0);
    const isCrowded = newerJobs >= MAX_OPEN_JOBS || state.lastStep - id > MAX_STEPS_BESIDE_A_JOB;
    return isCrowded || age > (newerJobs > 0 ? LONG_STEP_MS : DAY_MS);
  };
  // A request that names its files never pays for another's look at the tree.
  const isCheapToEnd = ({ root, before }: Save): boolean =>
    snapshot.parts.has(root.path) || before.every(([path, entry]) => path !== root.path || isTooLarge(entry));
  // A host may use one key twice. The first save must not be lost to the second.
  return open.filter((save) => save.key === next.key || (seemsOver(save) && isCheapToEnd(save)));
}
