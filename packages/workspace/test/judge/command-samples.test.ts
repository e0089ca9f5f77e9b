// Judges the model-labelled commands in command-samples/. None of them is ever run.
//
// A section starts with a heading such as "[deny ask ask] command.irreversible: title". It gives the verdicts under
// strict, standard and permissive, and the rule under standard. "stop" is ask or deny, "-" is any verdict, and the rule
// is left out where several would be right. A line "+ NAME TEXT" adds a file to the section's project. Each other line
// is a command. In both, "⏎" is a line break.
import fs from "node:fs";
import { afterAll, describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { AgentSafeWorkspace } from "../../src/index.js";
import { SAMPLE_PROJECT } from "./sample-project.js";

const FOLDER = `${import.meta.dirname}/command-samples`;
const PRESETS = ["strict", "standard", "permissive"] as const;
const HEADING = /^\[(\S+) (\S+) (\S+)\] (?:([a-z]+\.[a-z-]+): )?/;
/** The labels are for the judge alone, with nothing beneath it. */
const JUDGE_ALONE = { undo: { enabled: false }, commands: { confine: false } };

const opened: AgentSafeWorkspace[] = [];
afterAll(() => Promise.all(opened.map((ws) => ws.close())));
const usual = await open({});

describe.each(fs.readdirSync(FOLDER))("%s", (file) => {
  it.each(sectionsOf(fs.readFileSync(`${FOLDER}/${file}`, "utf8")))("$heading", async (section) => {
    const workspaces = Object.keys(section.files).length > 0 ? await open(section.files) : usual;
    const wrong = section.commands.flatMap((command) =>
      workspaces.flatMap((ws, at) => {
        const { verdict, rule } = ws.check({ kind: "exec", command });
        const isNamed = PRESETS[at] === "standard" && section.rule !== undefined;
        const ruleFits = isNamed ? rule === section.rule : !/^command\.(?:invalid|limit)$/.test(rule);
        return fits(verdict, section.verdicts[at]) && ruleFits ? [] : [`${PRESETS[at]} ${verdict} ${rule}: ${command}`];
      }),
    );
    expect(section.commands).not.toEqual([]);
    expect(wrong).toEqual([]);
  });
});

async function open(files) {
  const base = makeTree({ ...SAMPLE_PROJECT, ...files });
  const env = { ...process.env, HOME: `${base}/home`, TMPDIR: makeTree() };
  const opening = PRESETS.map((preset) =>
    AgentSafeWorkspace.open({ root: `${base}/root`, env, policy: { preset, ...JUDGE_ALONE } }),
  );
  const workspaces = await Promise.all(opening);
  opened.push(...workspaces);
  return workspaces;
}

function sectionsOf(text: string) {
  return text
    .trim()
    .split(/\n{2,}/)
    .map((section) => {
      const [heading, ...lines] = section.split("\n").map((line) => line.replaceAll("⏎", "\n"));
      const match = HEADING.exec(heading);
      if (!match) throw new Error(`Expected three verdicts and a title, got ${heading}`);
      const added = lines.map((line) => /^\+ (\S+) ?(.*)/s.exec(line)).filter((each) => each !== null);
      const files = Object.fromEntries(added.map(([, name, content]) => [`root/${name}`, content]));
      const commands = lines.filter((line) => !line.startsWith("+ "));
      return { heading, verdicts: match.slice(1, 4), rule: match[4], files, commands };
    });
}

function fits(verdict: string, expected: string): boolean {
  return expected === "-" || verdict === expected || (expected === "stop" && verdict !== "allow");
}
