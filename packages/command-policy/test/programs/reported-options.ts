// What programs say about their own options, and what Fig's completion specs say about them.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { createRequire } from "node:module";
import path from "node:path";

export interface ReportedOption {
  /** The program and its subcommands. */
  command: string[];
  name: string;
  /** An optional value must be joined to the option, so only a required one takes the next word. */
  value: "none" | "optional" | "required";
  /** What the source calls the value, such as "FILE". */
  placeholder: string;
}

/** The options in the lines of `--help` that start with one: "  -o, --output=FILE   write to FILE". */
export function helpOptions(command: string[], helpFlags: string[], cwd: string): ReportedOption[] {
  return output([...command, ...helpFlags], cwd)
    .split("\n")
    .flatMap((line) => {
      const [, head = ""] = /^ {0,8}(--?[\w?#].*?)(?:(?<!,) {2}|\t|$)/.exec(line) ?? [];
      const spellings = [
        ...head.matchAll(
          /(?:^|, +)(--?[\w?#][\w.-]*)(\[=?[^\]]+\]|=[^\s,]+| ?<[^>]+>| [A-Z][A-Z_]*\b(?![a-z])| \[protocol)?/g,
        ),
      ];
      const shown = spellings.find((spelling) => spelling[2])?.[2] ?? "";
      const value = shown === "" ? "none" : shown.startsWith("[") ? "optional" : "required";
      return spellings.map(([, name]) => ({ command, name, value, placeholder: shown.replace(/[[\]=<> ]/g, "") }));
    });
}

/** Git ends an option that needs a value with "=". It does not tell an optional value from none. */
export function gitOptions(subcommand: string, cwd: string): ReportedOption[] {
  const words = output(["git", subcommand, "--git-completion-helper-all"], cwd).trim().split(/\s+/);
  if (!words.every((word) => word.startsWith("--"))) return [];
  return words
    .filter((word) => word !== "--" && !word.startsWith("--no-"))
    .map((word) => ({
      command: ["git", subcommand],
      name: word.replace(/=$/, ""),
      value: word.endsWith("=") ? "required" : "optional",
      placeholder: "",
    }));
}

/** The specs are modules of many megabytes, so plain Node loads them, and not the test runner. */
export function figOptions(programs: string[]): ReportedOption[] {
  const folder = path.dirname(createRequire(import.meta.url).resolve("@withfig/autocomplete"));
  const described = programs.filter((program) => fs.existsSync(`${folder}/${program}.js`));
  const script = `const keys = ["name", "args", "options", "subcommands", "isOptional", "requiresSeparator", "requiresEquals"];
    for (const program of process.argv.slice(1)) console.log(JSON.stringify((await import(\`./\${program}.js\`)).default, keys) ?? "{}");`;
  const lines = output([process.execPath, "--input-type=module", "-e", script, ...described], folder)
    .trim()
    .split("\n");
  return lines.flatMap((line, at) => optionsOfSpec(JSON.parse(line), [described[at]]));
}

function optionsOfSpec(spec, command: string[]): ReportedOption[] {
  const own = (spec.options ?? []).flatMap(({ name, args, requiresSeparator, requiresEquals }) => {
    const [first] = [args ?? []].flat();
    const isOptional = first?.isOptional || requiresSeparator || requiresEquals;
    const value = first ? (isOptional ? "optional" : "required") : "none";
    return [name]
      .flat()
      .filter((spelling) => /^--?\w[\w.-]*$/.test(spelling))
      .map((spelling) => ({ command, name: spelling, value, placeholder: first?.name ?? "" }));
  });
  const below = (spec.subcommands ?? []).flatMap((sub) => optionsOfSpec(sub, [...command, [sub.name].flat()[0]]));
  return [...own, ...below];
}

function output([program, ...args]: string[], cwd: string): string {
  const env = { PATH: process.env.PATH, HOME: cwd, LC_ALL: "C" };
  const { stdout, stderr, error } = spawnSync(program, args, {
    cwd,
    env,
    input: "",
    encoding: "utf8",
    maxBuffer: 2 ** 28,
  });
  if (error && error.code !== "EPIPE") throw new Error(`${program} must be installed for this test: ${error.message}`);
  return stdout + stderr;
}
