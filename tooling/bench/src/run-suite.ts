// One suite in a process of its own, so that no suite inherits another's heap or compiled code.
import { type Row, type Suite, type SuiteOptions, scratchFolder } from "./harness.js";

const [name, optionsJson = "{}"] = process.argv.slice(2);
process.env.XDG_STATE_HOME = scratchFolder();

const { run } = (await import(`./suites/${name}.js`)) as { run: Suite };
const rows = await run(JSON.parse(optionsJson) as SuiteOptions);
for (const row of rows) console.log(format(row));
// At once, since secretlint's profiler would go on for minutes over the marks that it has gathered.
process.exit(rows.every(meetsTarget) ? 0 : 1);

function meetsTarget({ value, atMost = Infinity, atLeast = -Infinity }: Row): boolean {
  return value <= atMost && value >= atLeast;
}

function format(row: Row): string {
  const value = `${Number(row.value.toPrecision(3))}${row.unit ? ` ${row.unit}` : "×"}`;
  const bound = row.atMost === undefined ? row.atLeast !== undefined && `≥ ${row.atLeast}` : `≤ ${row.atMost}`;
  const target = bound ? `${bound} ${meetsTarget(row) ? "met" : "MISSED"}` : "";
  const goal =
    row.goal === undefined ? "" : `; the goal of ${row.goal} is ${row.value <= row.goal ? "" : "not "}reached`;
  return `  ${row.name.padEnd(66)} ${value.padStart(10)}  ${target.padEnd(13)} ${row.detail}${goal}`;
}
