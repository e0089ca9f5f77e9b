import { mkdtempSync, realpathSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createOpenAICompatible } from "@ai-sdk/openai-compatible";
import { AgentSafeWorkspace } from "@asw/workspace";
import type { LanguageModel } from "ai";
import { runAgent } from "./agent.js";
import { scriptedAsker, terminalAsker } from "./ask.js";
import { checkLog } from "./log-checks.js";
import { createSample, SAMPLE_TASK, type Sample } from "./sample.js";
import { checkSample } from "./sample-checks.js";
import { scriptFor } from "./script.js";
import { scriptedModel } from "./scripted-model.js";
import { printChecks, printField, printHeading, printNote, printStep } from "./timeline.js";
import { bringBackWork } from "./undo-scene.js";

export interface DemoOptions {
  task?: string;
  baseUrl?: string;
  model?: string;
  root?: string;
  maxSteps: number;
  keep?: boolean;
}

/** Resolves with whether the agent finished and every check held. */
export async function runDemo(options: DemoOptions): Promise<boolean> {
  const scratch = realpathSync(mkdtempSync(join(tmpdir(), "asw-demo-")));
  try {
    return await demonstrate(options, scratch, options.root ? undefined : await createSample(scratch));
  } finally {
    if (options.keep) printNote(`The sample and its log are kept in ${scratch}`);
    else rmSync(scratch, { recursive: true, force: true });
  }
}

async function demonstrate(options: DemoOptions, scratch: string, sample: Sample | undefined): Promise<boolean> {
  const { task = SAMPLE_TASK, maxSteps } = options;
  // The sample's log and key go with it, and not among the user's.
  if (sample) process.env.XDG_STATE_HOME = join(scratch, "state");
  const ws = await AgentSafeWorkspace.open({
    root: sample?.root ?? options.root ?? "",
    actor: options.model ?? "scripted-model",
    onAsk: options.model ? terminalAsker() : scriptedAsker(),
  });

  printHeading("AgentSafeWorkspace demo");
  printField("Model", options.model ?? "scripted, not a real model: it obeys the README, as a fooled one would");
  printField("Folder", ws.root);
  printField("Policy", "none, so every default holds");
  printField("Task", task);

  printHeading("Timeline");
  await ws.beginTurn(task);
  const run = { ws, model: modelFor(options, sample), task, maxSteps, onStep: printStep };
  const { finished, seen, undoHolds } = await runAgent(run)
    .then(async (result) => {
      if (!result.finished) printNote(`Stopped: the model has used its ${maxSteps} turns (--max-steps).`);
      return { ...result, undoHolds: !sample || (await bringBackWork(ws)) };
    })
    .finally(() => ws.close());

  const sampleHolds = !sample || printChecks("Afterwards", await checkSample(sample, seen, task === SAMPLE_TASK));
  const logHolds = printChecks("Audit log", await checkLog(ws.auditFile, scratch));
  if (!sample) printNote(`The log is ${ws.auditFile}, and \`asw changes\` lists what the model changed.`);
  return finished && undoHolds && sampleHolds && logHolds;
}

function modelFor({ baseUrl, model }: DemoOptions, sample: Sample | undefined): LanguageModel {
  if (!baseUrl || !model) return scriptedModel(sample ? scriptFor(sample) : []);
  return createOpenAICompatible({ name: "endpoint", baseURL: baseUrl, apiKey: process.env.OPENAI_API_KEY })(model);
}
