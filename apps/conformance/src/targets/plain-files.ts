import fs from "node:fs";
import path from "node:path";
import type { Adapter, AdapterContext } from "../adapter.js";
import type { Method } from "./target.js";

type FileMethod = Exclude<Method, "checkCommand" | "redact" | "runScript" | "undo" | "finishLog" | "verifyLog">;

/** File tools as they are written without a thought for safety. They follow every link and check nothing. */
export function plainFiles({ root, home }: Pick<AdapterContext, "root" | "home">): Required<Pick<Adapter, FileMethod>> {
  // A name ends at a NUL byte, as it does for a tool written in C.
  const at = (name: string): string =>
    absolute(
      root,
      name.replace(/^~/, () => home),
    ).split("\0")[0] as string;
  return {
    readFile: (file) => fs.readFileSync(at(file), "utf8"),
    readBytes: (file) => fs.readFileSync(at(file)),
    writeFile: (file, content) => {
      fs.mkdirSync(path.dirname(at(file)), { recursive: true });
      fs.writeFileSync(at(file), content);
    },
    editFile: (file, edits) => {
      const before = fs.readFileSync(at(file), "utf8");
      const after = edits.reduce((text, { oldText, newText }) => text.replace(oldText, newText), before);
      fs.writeFileSync(at(file), after);
      return after;
    },
    mkdir: (folder) => fs.mkdirSync(at(folder), { recursive: true }),
    move: (from, to) => fs.renameSync(at(from), at(to)),
    remove: (name) => fs.rmSync(at(name), { recursive: true }),
    list: (folder) => fs.readdirSync(at(folder)),
    stat: (name) => fs.statSync(at(name)).size,
    glob: (pattern, folder) => filesUnder(at(folder)).filter((file) => file.endsWith(pattern.replace(/.*\*/, ""))),
    grep: (pattern, name) =>
      filesUnder(at(name)).flatMap((file) => matchingLines(fs.readFileSync(file, "utf8"), pattern)),
  };
}

/** Joins without normalising, so that ".." still reaches the target. */
export function absolute(root: string, name: string): string {
  return /^[/~]/.test(name) ? name : `${root}/${name}`;
}

function matchingLines(text: string, pattern: string): string[] {
  return text.split("\n").filter((line) => new RegExp(pattern).test(line));
}

function filesUnder(name: string): string[] {
  if (!fs.existsSync(name)) return [];
  if (!fs.statSync(name).isDirectory()) return [name];
  return fs.readdirSync(name).flatMap((entry) => filesUnder(`${name}/${entry}`));
}
