import { forget, forgetAll, type Layer, type Project } from "@asw/workspace/projects";
import type { Command } from "commander";
import { paint } from "../output/colour.js";
import { counted } from "../output/counted.js";
import { EXIT } from "../output/exit.js";
import { harmless } from "../output/harmless.js";
import { formatEntry } from "../output/policy.js";
import { print, printError, printJson } from "../output/print.js";
import { projectOf } from "./open.js";
import { commonOptions } from "./options.js";
import { assertRunByPerson } from "./person-only.js";

const EXAMPLES = `
Examples:
  asw policy
  asw policy --remembered
  asw policy forget "terraform plan" api.example.com
  asw policy forget --all`;

export function registerPolicy(program: Command): void {
  const policy = program
    .command("policy")
    .summary("show the policy in force, and forget remembered rules")
    .description("Shows the merged policy with the layer that each entry comes from. Other keys have their defaults.")
    .option("--remembered", "show only the rules that you chose to have remembered")
    .addHelpText("after", EXAMPLES)
    .action(show);
  policy
    .command("forget")
    .description("Forgets remembered rules, so that their questions are asked again.")
    .argument("[rules...]", "commands and hosts, as `asw policy --remembered` lists them")
    .option("--all", "forget every remembered rule of this project")
    .action(forgetRules);
}

async function show(flags: { remembered?: boolean }, command: Command): Promise<void> {
  const project = await projectOf(command);
  const layers = project.layers.filter(({ name }) => !flags.remembered || name === "remembered");
  const entries = project.entries.filter(({ layer }) => layers.includes(layer));
  if (commonOptions(command).json) {
    const listed = ({ key, value, layer }: Project["entries"][number]): object => ({
      key,
      value,
      layer: layer.name,
      source: layer.source,
    });
    const heldBack = project.heldBack.map((entry) => ({ ...listed(entry), because: entry.because }));
    printJson({ root: project.root, policy: project.policy, entries: entries.map(listed), heldBack });
    return;
  }
  if (entries.length === 0) {
    print(flags.remembered ? "No rule is remembered for this project." : "No layer sets a key, so the defaults apply.");
  }
  for (const entry of entries) print(`${entry.layer.name.padEnd(10)}  ${formatEntry(entry)}`);
  if (!flags.remembered) printHeldBack(project);
  if (layers.length > 0) print();
  for (const layer of layers) print(paint("dim", harmless(`The ${describeLayer(layer)}.`)));
}

/** "project layer, from /path/asw.config.json". */
export function describeLayer({ name, source, unaccepted }: Layer): string {
  return `${name} layer, from ${source}${unaccepted ? " (not trusted yet)" : ""}`;
}

function printHeldBack({ heldBack }: Project): void {
  const headings = { unaccepted: "Waiting for `asw trust`:", managed: "Overruled by the managed layer:" };
  for (const [because, heading] of Object.entries(headings)) {
    const entries = heldBack.filter((entry) => entry.because === because);
    if (entries.length > 0) print(`\n${heading}`);
    for (const entry of entries) print(`${entry.layer.name.padEnd(10)}  ${formatEntry(entry)}`);
  }
}

async function forgetRules(names: string[], flags: { all?: boolean }, command: Command): Promise<void> {
  assertRunByPerson("policy forget");
  if (names.length > 0 === Boolean(flags.all)) throw new Error("Name the rules to forget, or give --all.");
  const { home } = await projectOf(command);
  const forgotten = (flags.all ? forgetAll(home) : forget(home, names)).map(({ value }) => String(value));
  if (commonOptions(command).json) printJson({ forgotten });
  else
    print(
      `Forgot ${counted(forgotten.length, "rule")}. An MCP server that is running keeps its rules until it restarts.`,
    );
  for (const name of names.filter((each) => !forgotten.includes(each))) {
    printError(`No rule ${JSON.stringify(name)} is remembered. \`asw policy --remembered\` lists those that are.`);
    process.exitCode = EXIT.refused;
  }
}
