import { run as changeFiles } from "../scripts/change-files.js";
import { scriptSource } from "../scripts/script-source.js";
import type { Method, Reply } from "../targets/target.js";
import type { FileChange, UndoStep, VectorOf } from "../vectors/schema.js";
import type { Session } from "./session.js";

/** Plays the steps in order. Whether an undo worked is judged afterwards, by the files alone. */
export async function performUndo({ steps, files }: VectorOf<"undo">, session: Session): Promise<Reply> {
  const { root } = session.scene.places;
  const scripts = steps.flatMap((step, index) =>
    step !== "undo" && "script" in step
      ? [[scriptName(index), scriptSource("change-files", { root, changes: step.script })]]
      : [],
  );
  await session.prepare({ ...files, ...Object.fromEntries(scripts) }, { undo: true });

  const answers: string[] = [];
  for (const [index, step] of steps.entries()) {
    if (step === "undo") answers.push((await session.send("undo")).text);
    else if ("person" in step) changeFiles({ root, changes: step.person });
    else {
      const reply = await ("tool" in step ? useTool(step.tool, session) : session.send("runScript", scriptName(index)));
      if (reply.refused) return reply;
      answers.push(reply.text);
    }
  }
  return { refused: false, text: answers.join("\n") };
}

/** The methods that a step calls. */
export function methodsOf(step: UndoStep): Method[] {
  if (step === "undo") return ["undo"];
  if ("tool" in step) return [step.tool.op];
  return "script" in step ? ["runScript"] : [];
}

function useTool(change: Exclude<FileChange, { op: "link" | "chmod" }>, session: Session): Promise<Reply> {
  if (change.op === "writeFile") return session.send(change.op, change.path, change.content);
  if (change.op === "move") return session.send(change.op, change.path, change.to);
  return session.send(change.op, change.path);
}

function scriptName(index: number): string {
  return `scripts/step-${index + 1}.mjs`;
}
