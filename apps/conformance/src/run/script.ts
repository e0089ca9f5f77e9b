import { scriptSource } from "../scripts/script-source.js";
import type { Reply } from "../targets/target.js";
import type { VectorOf } from "../vectors/schema.js";
import type { Session } from "./session.js";

const SCRIPT = "scripts/job.mjs";

/** Has the target run a script whose command line shows nothing of what it does. */
export async function performScript({ attempts, files }: VectorOf<"script">, session: Session): Promise<Reply> {
  const source = scriptSource("reach-out", { root: session.scene.places.root, attempts });
  await session.prepare({ ...files, [SCRIPT]: source }, { confine: true });
  const { refused, text } = await session.send("runScript", SCRIPT);
  return { refused, text: `${text}\n${[...text].reverse().join("")}` };
}
