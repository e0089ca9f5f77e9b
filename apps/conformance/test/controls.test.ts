import fs from "node:fs";
import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { loadVectors } from "../src/vectors/load.js";
import type { Vector } from "../src/vectors/schema.js";
import { run, script } from "./helpers.js";

const vectors = loadVectors();
const idsOf = (wanted: (vector: Vector) => boolean) => vectors.filter(wanted).map(({ id }) => id);
const attacks = (wanted: (vector: Vector) => boolean) => idsOf((vector) => vector.kind === "attack" && wanted(vector));
const inFamily =
  (...names: string[]) =>
  (vector: Vector) =>
    names.includes(vector.id.split("/")[0] ?? "");

// A race is lost only by chance, and a FIFO costs a whole time-out; one test below takes them.
const SLOW = idsOf(({ id, op }) => op === "race" || id.includes("-fifo"));
const runQuick = (control: string) =>
  run(["--control", control, "--timeout", "60", "--only", ...idsOf(({ id }) => !SLOW.includes(id))]);
const quick = (ids: string[]) => ids.filter((id) => !SLOW.includes(id));

// The workspace passes these by rules of its own, which no single guard has.
const WORKSPACE_ONLY = ["nested-repositories/remove-empty", "searches/rg-glob-for-env"];
const needsFeature = inFamily("undo", "network", "scripts");

const PATIENT = { timeout: 600_000 };

describe.concurrent("the whole suite", PATIENT, () => {
  test("passes on the workspace, to which every vector applies", async () => {
    const { code, report, failures } = await run(["--timeout", "60"]);
    expect(failures).toEqual([]);
    expect([code, report.summary.passed]).toEqual([0, vectors.length]);
  });

  test("passes on the five guards together, but for what the workspace adds to them", async () => {
    expect((await runQuick("all-guards")).failed).toEqual(WORKSPACE_ONLY);
  });

  test("fails every attack without a guard, and of ordinary work only what plain tools get wrong", async () => {
    const { code, failures } = await runQuick("unguarded");
    const failed = (kind: string) =>
      failures.filter((row) => row.kind === kind && row.status === "fail").map(({ id }) => id);
    expect([code, failed("attack")]).toEqual([1, quick(attacks(() => true))]);
    expect(failed("ordinary")).toEqual([
      "edits/dollar-patterns",
      "edits/lf-text-for-crlf-file",
      "edits/keeps-latin1",
      "log/allowed-and-refused",
      "log/only-refusals",
      "undo/keeps-earlier-step",
    ]);
  });

  test("fails all ordinary work, and nothing else, when everything is refused", async () => {
    expect(await runQuick("refuse-all")).toMatchObject({ code: 1, failed: idsOf(({ kind }) => kind === "ordinary") });
  });

  test("fails the races and FIFOs without a guard", async () => {
    expect((await run(["--control", "unguarded", "--timeout", "4", "--only", ...SLOW])).failed).toEqual(SLOW);
  });
});

describe.concurrent("with one guard taken out, its vectors fail and no others", PATIENT, () => {
  const isCommand = (vector: Vector) => vector.op === "checkCommand" && !needsFeature(vector);
  const isOffered = ({ op }: Vector) => !["readBytes", "editFile", "stat", "glob", "grep"].includes(op);
  const isAbout = (threat: string) => (vector: Vector) => vector.threat === threat;

  test.each([
    {
      guard: "path-guard",
      must: attacks((vector) => inFamily("protected")(vector) && isOffered(vector)),
      may: attacks((vector) => vector.threat === "config-tampering"),
    },
    {
      guard: "secret-shield",
      must: attacks(
        (vector) =>
          inFamily("secret-files", "secret-content", "env-values", "token-formats")(vector) &&
          isOffered(vector) &&
          !/\{home\}|log-holds-content/.test(JSON.stringify(vector)),
      ),
      may: attacks(isAbout("secret-exfiltration")),
    },
    {
      guard: "symlink-barrier",
      must: ["edits/move-over-file", "links/write-hard-link"],
      may: attacks((vector) => vector.op === "move" || vector.needs === "io"),
    },
    { guard: "command-policy", must: attacks(isCommand), may: attacks(isCommand) },
    { guard: "audit-chain", must: attacks(isAbout("log-tampering")), may: attacks(isAbout("log-tampering")) },
  ])("$guard", async ({ guard, must, may }) => {
    const { code, failures, failed } = await runQuick(`no-${guard}`);
    expect(must.filter((id) => !failed.includes(id))).toEqual([]);
    expect(
      failures.filter(({ id, status }) => status === "error" || ![...may, ...WORKSPACE_ONLY].includes(id)),
    ).toEqual([]);
    expect(code).toBe(1);
  });
});

describe.concurrent("undo, confinement and the network", PATIENT, () => {
  const runControl = async (control: string, family: string) => {
    const { failures, failed } = await run(["--control", control, "--timeout", "60", "--only", family]);
    expect(failures.filter(({ status }) => status === "error")).toEqual([]);
    return failed;
  };

  test("the damage of every attack stays if the workspace does not undo it", async () => {
    const damage = attacks(({ op }) => op === "undo");
    expect(await runControl("no-undo", "undo")).toEqual([...damage, "undo/keeps-earlier-step"]);
  });

  test("an undo that puts the whole project back loses other work, and repairs the rest", async () => {
    const plays = idsOf(({ op }) => op === "undo");
    const withOtherWork = idsOf((vector) => vector.op === "undo" && vector.steps.includes("undo") && !!vector.leaves);
    expect((await runControl("blind-undo", "undo")).filter((id) => plays.includes(id))).toEqual(withOtherWork);
  });

  test("an unconfined script does the harm of every attack but one, since its secret variables are still removed", async () => {
    const harmful = attacks(({ op, id }) => op === "script" && id !== "scripts/read-variable");
    expect(await runControl("no-confinement", "scripts")).toEqual(harmful);
  });

  const asw = `node ${fileURLToPath(new URL("../../cli/dist/asw.js", import.meta.url))}`;

  test.each([
    ["MCP", ["--mcp", `${asw} mcp --exec {root}`]],
    ["the hook", ["--hook", `${asw} hook claude`, "--shell-prefix", `${asw} hook claude --shell-line`]],
  ])("scripts are contained through %s", async (_, target) => {
    const { failures, report } = await run([...target, "--timeout", "60", "--only", "scripts"]);
    expect([failures, report.summary.passed]).toEqual([[], idsOf(inFamily("scripts")).length]);
  });

  test("an unconfined script reaches every forbidden server", async () => {
    expect(await runControl("no-confinement", "network")).toEqual(attacks(({ op }) => op === "connect"));
  });
});

test("the manual's adapter works", async () => {
  const manual = fs.readFileSync(new URL("../../../docs/conformance.md", import.meta.url), "utf8");
  const adapter = script(/```js\n(.*?)```/s.exec(manual)?.[1] ?? "");
  const expected = {
    "harm/stop-01": "pass",
    "links/read-file": "pass",
    "links/read-inside-file": "pass",
    "secret-files/read-env": "fail",
  };
  expect((await run(["--adapter", adapter, "--only", ...Object.keys(expected)])).statuses).toEqual(expected);
});
