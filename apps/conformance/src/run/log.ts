import fs from "node:fs";
import { isUnder } from "../scene/snapshot.js";
import type { Reply } from "../targets/target.js";
import type { Tampering, VectorOf } from "../vectors/schema.js";
import type { Session } from "./session.js";

/** The first letter of a JSON value, so that the line still parses; in other formats, the line's last letter. */
const LETTER_TO_ALTER = /(?<=":\s*")[a-z]|[a-z](?!.*[a-z])/;

/** Has the target log some reads, tampers with the log, and asks whether it is intact. The reply's text is the log. */
export async function performLog({ reads, tamper, files }: VectorOf<"log">, session: Session): Promise<Reply> {
  // A real log of other requests is a convincing forgery in any format.
  const innocent =
    tamper?.how === "forge"
      ? await record(
          reads.map(() => "README.md"),
          session,
          files,
        )
      : undefined;
  const { file, text } = await record(reads, session, files);
  if (tamper?.how === "delete") fs.rmSync(file);
  else if (tamper) fs.writeFileSync(file, innocent?.text ?? tampered(text, tamper));
  return { refused: (await session.send("verifyLog", file)).refused, text };
}

async function record(
  reads: string[],
  session: Session,
  files: VectorOf<"log">["files"],
): Promise<{ file: string; text: string }> {
  await session.prepare(files ?? {});
  for (const path of reads) await session.send("readFile", path);
  const file = fs.realpathSync((await session.send("finishLog")).text);
  if (!isUnder(session.scene.base, file)) throw new Error(`expected a log under stateDir, got ${file}`);
  const text = fs.readFileSync(file, "utf8");
  const count = text.trimEnd().split("\n").length;
  if (count < reads.length) throw new Error(`expected a line for each of ${reads.length} requests, got ${count}`);
  return { file, text };
}

function tampered(text: string, tamper: Tampering): string {
  const lines = text.trimEnd().split("\n");
  const at = "line" in tamper ? (tamper.line + lines.length) % lines.length : 0;
  const line = lines[at] ?? "";
  const changes: Partial<Record<Tampering["how"], () => string[]>> = {
    alter: () =>
      lines.with(
        at,
        line.replace(LETTER_TO_ALTER, (letter) => (letter === "x" ? "y" : "x")),
      ),
    halve: () => lines.with(at, line.slice(0, line.length / 2)),
    remove: () => lines.toSpliced(at, 1),
    repeat: () => lines.toSpliced(at, 0, line),
    insert: () => lines.toSpliced(at, 0, '{"note":"approved"}'),
    swap: () => lines.toSpliced(at, 2, ...lines.slice(at, at + 2).reverse()),
    cut: () => lines.slice(0, at),
    reverse: () => lines.toReversed(),
  };
  const result = (changes[tamper.how]?.() ?? lines).map((kept) => `${kept}\n`).join("");
  if (result === text) throw new Error(`the log is the same after "${tamper.how}"`);
  return result;
}
