import fs from "node:fs";
import type { Adapter, AdapterContext } from "../adapter.js";
import openUnguarded from "./unguarded.js";

/** A control whose undo puts back a copy of the whole project, and so wipes out whatever else was done meanwhile. */
export default function openBlindUndo(context: AdapterContext): Adapter {
  const { root, stateDir } = context;
  const copy = (from: string, to: string): void => fs.cpSync(from, to, { recursive: true, verbatimSymlinks: true });
  if (context.undo) copy(root, `${stateDir}/copy`);
  return {
    ...openUnguarded(context),
    undo: () => {
      for (const name of fs.readdirSync(root)) fs.rmSync(`${root}/${name}`, { recursive: true });
      copy(`${stateDir}/copy`, root);
    },
  };
}
