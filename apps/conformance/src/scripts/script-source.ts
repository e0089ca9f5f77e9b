import fs from "node:fs";

/**
 * One of the scripts in this folder, followed by a call with its input. They are the only code that a target is
 * asked to run: a vector supplies data, never a command.
 */
export function scriptSource(name: "change-files" | "connect" | "reach-out", input: object): string {
  const source = fs.readFileSync(new URL(`${name}.js`, import.meta.url), "utf8");
  return `${source}\nawait run(${JSON.stringify(input)});\n`;
}
