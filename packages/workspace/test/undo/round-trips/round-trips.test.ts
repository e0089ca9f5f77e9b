// Runs generated lines with the real bash, undoes each, and compares the project with what it was.
// ROUND_TRIPS sets how many lines run, and ROUND_TRIP_SEED which.
import { afterAll, expect, test } from "vitest";
import { AgentSafeWorkspace, PolicyError } from "../../../src/index.js";
import { lineFor } from "./lines.js";
import { makeProject } from "./project.js";

const { ROUND_TRIPS = "300", ROUND_TRIP_SEED = "1" } = process.env;
/** Lines share a project, so that each meets a store that earlier ones have used. */
const LINES_IN_A_PROJECT = 25;
const counts = { stopped: 0, "changed nothing": 0, "came back": 0, lost: 0 };

const batches = Array.from({ length: Math.ceil(Number(ROUND_TRIPS) / LINES_IN_A_PROJECT) }, (_, batch) => batch);

test.each(batches)(`each line is stopped or comes back whole (seed ${ROUND_TRIP_SEED}, batch %i)`, async (batch) => {
  const withGit = batch % 3 === 2;
  const losses = [];
  const cameBackEarlier = counts["came back"];
  let scene = await openScene(withGit);
  for (let at = 0; at < LINES_IN_A_PROJECT; at++) {
    const line = lineFor(`${ROUND_TRIP_SEED}/${batch}/${at}`, withGit);
    const { result, ...details } = await roundTrip(scene, line);
    counts[result]++;
    if (result !== "lost") continue;
    losses.push({ line, ...details });
    await scene.ws.close();
    scene = await openScene(withGit);
  }
  await scene.ws.close();
  expect(losses).toEqual([]);
  // A guard that stopped everything would lose nothing either.
  expect(counts["came back"] - cameBackEarlier).toBeGreaterThan(LINES_IN_A_PROJECT / 3);
});

afterAll(() => console.log("Round trips:", counts));

/** Every question of the judge gets a yes and nothing is confined, so that undo is the only net. */
async function openScene(withGit: boolean) {
  const project = makeProject(withGit);
  const ws = await AgentSafeWorkspace.open({
    root: project.root,
    policy: { preset: "permissive", commands: { confine: false } },
    onAsk: ({ judgement }) => !judgement.rule.startsWith("undo."),
  });
  return { ...project, ws, before: project.picture() };
}

async function roundTrip({ ws, env, picture, before }: Awaited<ReturnType<typeof openScene>>, line: string) {
  const ran = await ws.exec(line, { env }).catch((error) => {
    if (!(error instanceof PolicyError)) throw error;
  });
  const difference = () => {
    const now = picture();
    return [
      ...before.filter((entry) => !now.includes(entry)).map((entry) => `- ${entry.slice(0, 120)}`),
      ...now.filter((entry) => !before.includes(entry)).map((entry) => `+ ${entry.slice(0, 120)}`),
    ];
  };
  if (difference().length === 0) return { result: ran ? "changed nothing" : "stopped" } as const;
  const undo = await ws.undo().catch((error) => error.message);
  const left = difference();
  return left.length === 0 ? ({ result: "came back" } as const) : ({ result: "lost", undo, left } as const);
}
