import { rmSync } from "node:fs";
import { join } from "node:path";
import { attempt, entriesOf, entryAt } from "@asw/core/internal";
import { residentsFolder } from "./address.js";
import { Connection } from "./connection.js";

const MAX_RESIDENTS = 8;

/** The process ids of the residents that answer. */
export function runningResidents(): number[] {
  return sockets().flatMap((address) => {
    const connection = attempt(() => new Connection(address));
    const turn = connection?.awaitTurn();
    connection?.close();
    return typeof turn === "number" ? turn : [];
  });
}

/** A resident leaves once its socket is gone. This also clears away the sockets of those that were killed. */
export function keepLatestResidents(count = MAX_RESIDENTS): void {
  const latestFirst = sockets()
    .map((path) => ({ path, used: entryAt(path)?.mtimeMs ?? 0 }))
    .sort((a, b) => b.used - a.used);
  for (const { path } of latestFirst.slice(count)) rmSync(path, { force: true });
}

function sockets(): string[] {
  const folder = residentsFolder();
  return entriesOf(folder)
    .filter((entry) => entry.isSocket())
    .map((entry) => join(folder, entry.name));
}
