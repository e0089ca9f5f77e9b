// Holds the tables against the options that programs report of themselves, and against Fig's completion specs.
import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { parseArguments } from "../../src/calls/arguments.js";
import { indexSpecs } from "../../src/calls/compile.js";
import { CommandPolicyEngine } from "../../src/index.js";
import { FAMILIES } from "../../src/programs/index.js";
import { DIFFERENCES } from "./differences.js";
import { figOptions, gitOptions, helpOptions, type ReportedOption } from "./reported-options.js";

const WITH_HELP =
  `cp mv rm ln install touch mkdir tee sed sort tar gzip xz split csplit patch grep diff sdiff diff3 cmp nl du ls
  stat shred truncate chmod chown env timeout nice stdbuf xargs rsync wget make rg gawk date shuf uniq cut paste join head
  tail wc base64 mktemp`.split(/\s+/);
/** Placeholders for a value that is a file, and for one that is run. */
const NAMES_FILE = /^(?:\w+[-_ ])?(?:file(?:name)?|dir(?:ectory)?|folder)$/i;
const NAMES_COMMAND = /^(?:command|cmd|prog(?:ram)?)$/i;

const base = makeTree({ "root/a.txt": "", "outside/x": "" });
const outside = `${base}/outside/x`;
const root = `${base}/root`;
spawnSync("git", ["init", "-q"], { cwd: root });
const specs = new Map(Object.values(FAMILIES).flatMap((family) => [...indexSpecs(family())]));
const engine = new CommandPolicyEngine({ root, preset: "standard" });
const gitCommands = Object.keys(specs.get("git").spec.subcommands).flatMap((key) => key.split(/[ |]/));
const builtIntoGit = spawnSync("git", ["--list-cmds=parseopt"], { encoding: "utf8" }).stdout.split(/\s+/);

const SOURCES: Record<string, ReportedOption[]> = {
  "--help": [
    ...WITH_HELP.flatMap((program) => helpOptions([program], ["--help"], root)),
    ...helpOptions(["curl"], ["--help", "all"], root),
  ],
  git: gitCommands.filter((name) => builtIntoGit.includes(name)).flatMap((name) => gitOptions(name, root)),
  // A program's own word is better than Fig's.
  Fig: figOptions([...specs.keys()].filter((name) => ![...WITH_HELP, "curl", "git"].includes(name))),
};

describe.each(Object.keys(SOURCES))("the options from %s", (source) => {
  const options = SOURCES[source];

  it("take a value in the tables if and only if they do there", () => {
    const listed = options.filter((option) => option.value !== "optional" && readingOf(option));
    expect(listed.length).toBeGreaterThan(50);
    expect(wrong(listed, (option) => readingOf(option).takesValue === (option.value === "required"))).toEqual([]);
  });
});

it("no option hides the command that a wrapper runs", () => {
  const isWrapper = new Map<string, boolean>();
  const ofWrappers = Object.values(SOURCES)
    .flat()
    .filter(({ command, name, value }) => {
      const key = command.join(" ");
      if (!isWrapper.has(key))
        isWrapper.set(
          key,
          engine.evaluate([...command, "rm", outside]).effects.some(({ kind }) => kind === "delete"),
        );
      return isWrapper.get(key) && value !== "optional" && !/^--?(?:help|version|h|V|v)$/.test(name);
    });
  const stopsIt = ({ command, name, value }: ReportedOption) =>
    isStopped([...command, name, ...(value === "required" ? ["1"] : []), "rm", outside]);
  expect(ofWrappers.length).toBeGreaterThan(200);
  expect(wrong(ofWrappers, stopsIt)).toEqual([]);
});

describe("the options from --help", () => {
  const valued = SOURCES["--help"].filter(({ value }) => value === "required");

  it.each([
    { what: "a file outside the workspace", placeholder: NAMES_FILE, value: outside },
    { what: "a grave command", placeholder: NAMES_COMMAND, value: "reboot" },
  ])("are stopped at $what", ({ placeholder, value }) => {
    const options = valued.filter((option) => placeholder.test(option.placeholder));
    const mode = (program: string) => (program === "tar" ? ["-c"] : []);
    expect(options.length).toBeGreaterThan(5);
    expect(
      wrong(options, ({ command, name }) =>
        isStopped([...command, ...mode(command[0]), name, value, "a.txt", "b.txt"]),
      ),
    ).toEqual([]);
  });
});

function wrong(options: ReportedOption[], isRight: (option: ReportedOption) => boolean): string[] {
  const labels = options.filter((option) => !isRight(option)).map(({ command, name }) => `${command[0]} ${name}`);
  return [...new Set(labels)].filter((label) => !DIFFERENCES.has(label));
}

/** How the table reads an option, if it lists the option and the subcommand. */
function readingOf({ command: [program, ...subcommands], name }: ReportedOption) {
  const { flags, unlisted } = parseArguments(specs.get(program), [...subcommands, name, "VALUE"]);
  const [given] = flags;
  if (flags.length !== 1 || !given.flag || (unlisted ?? "VALUE") !== "VALUE") return undefined;
  return { takesValue: given.values.includes("VALUE") };
}

/** Asking is not enough, since many of these programs ask anyway, for their use of the network. */
function isStopped(argv: string[]): boolean {
  return engine
    .evaluate(argv)
    .effects.some(
      ({ verdict, rule }) => verdict === "deny" || rule === "command.unclear" || rule === "command.irreversible",
    );
}
