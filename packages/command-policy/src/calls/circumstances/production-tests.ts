// Test suites empty the database that they are given, so one that is aimed at production loses real data.
import { basename } from "node:path";
import { wordSet } from "@asw/core";
import type { ProgramCall } from "../program-call.js";

const TEST_RUNNERS =
  wordSet(`pytest nosetests nose2 trial behave tox nox python:unittest jest vitest mocha ava tap jasmine
  karma uvu playwright cypress rspec cucumber phpunit pest behat prove bats ctest gotestsum`);
const TEST_TASK = /^(?:(?:run[-_]?)?tests?|specs?|e2e|nextest)(?:[:_.-]|$)|[:_.-](?:tests?|spec)(?:\.\w+)?$/;
/** The variables and flags that choose a stage, a file of settings or a database. */
const CHOOSES_STAGE =
  /(?:^|[_.]|^-+|^-[PD])(?:env|environment|stage|e|ds|settings|settings_module|profiles?[_.]active)$|^(?:\w+_)?(?:database|db|pg|postgres|mysql|mongo(?:db)?|redis)_?(?:ur[il]|host|name|database|dsn)$/i;
const PRODUCTION = /(?<![a-z]|(?:non|not|pre)[-_]?)(?:prod|production|prd)(?![a-z])/i;
const A_COPY = /(?<![a-z])(?:test|copy|clone|snapshot|like)(?![a-z])/i;

export function judgeTestsOnProduction(call: ProgramCall): void {
  const cause = runsTests(call) ? productionSetting(call) : undefined;
  if (cause === undefined) return;
  call.report("command.irreversible", `with ${cause}`, {
    says: "runs tests against production, and tests may empty their database",
    hint: "Run the tests with the settings for testing.",
  });
}

function runsTests({ name, args, operands, words }: ProgramCall): boolean {
  const tasks = [basename(name), ...args.subcommands, ...operands.filter((word) => !word.includes("=")).slice(0, 2)];
  return (
    TEST_RUNNERS.has(name) ||
    (name === "node" && words.includes("--test")) ||
    tasks.some((task) => TEST_TASK.test(task.slice(0, 128)))
  );
}

/** Only what the line itself chooses counts. An inherited `NODE_ENV` says where the agent runs, and not what it aims at. */
function productionSetting({ analysis, state, words }: ProgramCall): string | undefined {
  for (const [name, { values, exported }] of state.variables) {
    // A project's own script sets this one to test its optimised build.
    if (name === "NODE_ENV" && analysis.script !== undefined) continue;
    const said = [values[0], analysis.assignedTexts.get(name)];
    if (exported && said.some((text = "") => choosesProduction(name, text))) return name;
  }
  for (const [at, word] of words.entries()) {
    const [name = "", value = name.startsWith("-") ? words[at + 1] : ""] = word.split(/=(.*)/s);
    if (choosesProduction(name, value ?? "")) return name;
  }
  analysis.budget.spend(analysis.settingsFiles.length);
  return analysis.settingsFiles.map((path) => basename(path)).find((name) => /env/i.test(name) && isProduction(name));
}

function choosesProduction(name: string, value: string): boolean {
  return isProduction(value) && CHOOSES_STAGE.test(name.slice(0, 128));
}

function isProduction(text: string): boolean {
  // The user and the password of a URL say nothing of where it leads.
  const place = text.slice(0, 512).replace(/\/\/[^/]*@/, "//");
  return PRODUCTION.test(place) && !A_COPY.test(place) && !/\/\/(?:localhost|127\.)/.test(place);
}
