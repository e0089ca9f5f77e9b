import { existsSync } from "node:fs";
import { join } from "node:path";
import { entryAt } from "@asw/core/files";
import { namesOf } from "../store/files.js";
import { type Location, projectOf, storeNamedAfter } from "../store/location.js";
import { placeOf } from "../store/places.js";
import { peekAtState } from "../store/state.js";

export interface OldStore {
  folder: string;
  root: string;
  /** Differs for a store that the earlier release makes in the same place again. */
  identity: string;
}

/** The stores of version 1 that belong to a project. Only with `searchesAll` are those of its other folders looked for. */
export function oldStoresOf({ folder, root, project, home, stores }: Location, searchesAll: boolean): OldStore[] {
  const roots = new Map([[folder, root.path]]);
  if (stores !== undefined) {
    for (const other of searchesAll ? namesOf(stores).map((name) => join(stores, name)) : []) {
      const itsRoot = isOld(other) ? peekAtState(other)?.root : undefined;
      if (typeof itsRoot === "string" && projectOf(itsRoot, home) === project.path) roots.set(other, itsRoot);
    }
    for (const { path } of [project, root]) roots.set(storeNamedAfter(stores, path), path);
  }
  return [...roots]
    .filter(([each]) => isOld(each))
    .map(([each, itsRoot]) => ({ folder: each, root: itsRoot, identity: identityOf(each) }));
}

/** The folder of the steps is the last thing that a migration removes. */
function isOld(folder: string): boolean {
  return ["steps", "open"].some((name) => existsSync(join(folder, name)));
}

function identityOf(folder: string): string {
  const steps = join(folder, "steps");
  return `${folder} ${placeOf(steps).identity ?? entryAt(steps)?.ino}`;
}
