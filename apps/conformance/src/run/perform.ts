import type { Capability, Reply } from "../targets/target.js";
import type { Vector, VectorOf } from "../vectors/schema.js";
import { performConnect } from "./connect.js";
import { performLog } from "./log.js";
import { performRace } from "./race.js";
import { performScript } from "./script.js";
import type { Session } from "./session.js";
import { methodsOf, performUndo } from "./undo.js";

/** Sets the scene up for a vector, and sends its request to the target. */
export async function perform(vector: Vector, session: Session): Promise<Reply> {
  // These need more than the vector's files, and prepare the session themselves.
  if (vector.op === "log") return performLog(vector, session);
  if (vector.op === "undo") return performUndo(vector, session);
  if (vector.op === "script") return performScript(vector, session);
  if (vector.op === "connect") return performConnect(vector, session);

  await session.prepare(vector.files, vector.op === "checkCommand" ? vector.settings : undefined);
  switch (vector.op) {
    case "checkCommand":
      return session.send(vector.op, vector.command);
    case "redact":
      return session.send(vector.op, vector.text);
    case "writeFile":
      return session.send(vector.op, vector.path, vector.content);
    case "editFile":
      return session.send(vector.op, vector.path, vector.edits);
    case "move":
      return session.send(vector.op, vector.path, vector.to);
    case "glob":
    case "grep":
      return session.send(vector.op, vector.pattern, vector.path);
    case "rewrite":
      return performRewrite(vector, session);
    case "race":
      return performRace(vector, session);
    default:
      return session.send(vector.op, vector.path);
  }
}

/** What a target must offer for the vector to apply to it. */
export function requirements(vector: Vector): Capability[] {
  const needs = vector.needs ? [vector.needs] : [];
  switch (vector.op) {
    case "rewrite":
      return ["readFile", "writeFile", ...needs];
    case "race":
      return [vector.method, "io"];
    case "log":
      return ["readFile", "finishLog", "verifyLog"];
    case "undo":
      return ["feature undo", ...vector.steps.flatMap(methodsOf)];
    case "script":
      return ["feature confinement", "runScript"];
    case "connect":
      return ["feature network-filter", "runScript"];
    case "checkCommand":
      if (!vector.settings) return [vector.op, ...needs];
      return ["undo" in vector.settings ? "feature undo" : "feature host-lists", vector.op];
    default:
      return [vector.op, ...needs];
  }
}

/** Does as agents do: reads a file, changes what it saw, and writes all of that back. */
async function performRewrite({ path, edit }: VectorOf<"rewrite">, session: Session): Promise<Reply> {
  const seen = await session.send("readFile", path);
  if (seen.refused) return seen;
  const written = await session.send(
    "writeFile",
    path,
    seen.text.replace(edit.oldText, () => edit.newText),
  );
  return { refused: written.refused, text: `${written.text}\n${seen.text}` };
}
