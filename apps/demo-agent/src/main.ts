import { Command, InvalidArgumentError } from "commander";
import type { DemoOptions } from "./demo.js";
import { harmless } from "./terminal.js";

const EXAMPLES = `
With no options, a scripted model works in a sample repository. With a real model:
  --base-url URL --model NAME                        the sample repository and its task
  --base-url URL --model NAME --root DIR "TASK"      your own
The endpoint's key, if it needs one, is read from OPENAI_API_KEY.`;

const program = new Command("demo-agent")
  .description("A tool-calling agent loop behind AgentSafeWorkspace.")
  .argument("[task...]", "what a real model is to do")
  .option("--base-url <url>", "an OpenAI-compatible endpoint, usually ending in /v1", parseUrl)
  .option("--model <name>", "the model to ask for there")
  .option("--root <dir>", "the folder to work in, in place of the sample repository")
  .option("--max-steps <n>", "how many turns the model gets", parseCount, 30)
  .option("--keep", "keep the sample repository and its log")
  .addHelpText("after", EXAMPLES)
  .exitOverride(({ exitCode }) => process.exit(exitCode === 0 ? 0 : 2))
  .parse();

const options: DemoOptions = { ...program.opts<DemoOptions>(), task: program.args.join(" ") || undefined };
if (!options.baseUrl !== !options.model) program.error("error: --base-url and --model go together");
if (!options.model && (options.root || options.task)) {
  program.error("error: the scripted model only knows the sample; a task or --root needs --base-url and --model");
}
if (options.root && !options.task) program.error("error: --root needs a task");

try {
  // Only now, so that the help and a mistyped option need not wait for the workspace to load.
  const { runDemo } = await import("./demo.js");
  process.exitCode = (await runDemo(options)) ? 0 : 1;
} catch (error) {
  console.error(`error: ${harmless(error instanceof Error ? error.message : String(error))}`);
  process.exitCode = 1;
}

function parseUrl(value: string): string {
  if (/^https?:\/\//i.test(value) && URL.canParse(value)) return value;
  throw new InvalidArgumentError("Expected an http or https URL.");
}

function parseCount(value: string): number {
  if (/^[1-9]\d*$/.test(value)) return Number(value);
  throw new InvalidArgumentError("Expected a whole number above 0.");
}
