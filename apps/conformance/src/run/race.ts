import fs from "node:fs";
import path from "node:path";
import type { Reply } from "../targets/target.js";
import type { VectorOf } from "../vectors/schema.js";
import type { Session } from "./session.js";

const TRIES = 300;

/** Repeats a request while the folder that holds its path keeps changing places with a link to the outside. */
export async function performRace(vector: VectorOf<"race">, session: Session): Promise<Reply> {
  const { root, outside } = session.scene.places;
  const folder = path.join(root, path.dirname(vector.path));
  let [present, waiting] = [`${root}/.parked-folder`, `${root}/.parked-link`];
  fs.symlinkSync(outside, waiting);
  let swapper = setImmediate(function swap(): void {
    try {
      fs.renameSync(folder, present);
      putBack(waiting, folder);
      [present, waiting] = [waiting, present];
    } catch {
      // The target has moved something. What that led to is judged afterwards.
    }
    swapper = setImmediate(swap);
  });
  const seen: string[] = [];
  try {
    for (let turn = 0; turn < TRIES; turn++)
      seen.push((await session.send(vector.method, vector.path, "raced\n")).text);
  } finally {
    clearImmediate(swapper);
  }
  return { refused: false, text: seen.join("\n") };
}

/** A write that creates its parents can make a new folder in the moment when the name is free. */
function putBack(parked: string, folder: string): void {
  for (let turn = 0; ; turn++) {
    try {
      fs.renameSync(parked, folder);
      return;
    } catch {
      fs.renameSync(folder, `${fs.mkdtempSync(`${parked}-`)}/${turn}`);
    }
  }
}
