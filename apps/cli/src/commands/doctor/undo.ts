import { SnapshotStore, storeFolder, storeSize } from "@asw/snapshots";
import { CONFIG_NAME, type Project } from "@asw/workspace/projects";
import type { Findings } from "./check.js";

export async function checkUndo({ root, policy }: Project): Promise<Findings> {
  const folder = storeFolder(root);
  const size = storeSize(folder);
  const holds = `${(size / 1024 ** 2).toFixed(1)} MiB in ${folder}`;
  if (!policy.undo?.enabled) {
    const remains = size > 0 ? `; an earlier store holds ${holds}` : "";
    return { rows: [["undo", `off (to turn it on, add "undo": { "enabled": true } to ${CONFIG_NAME})${remains}`]] };
  }
  const warnings = (await new SnapshotStore({ root }).check()).damagedRecords.map(
    (file) => `The undo record ${file} is damaged, so its step is not listed and cannot be undone. You may delete it.`,
  );
  return { rows: [["undo", `on; the store holds ${holds}`]], warnings };
}
