import { spawnSync } from "node:child_process";
import fs from "node:fs";
import os from "node:os";
import path from "node:path";
import { Argument, program } from "commander";

const here = import.meta.dirname;
const allSuites = fs
  .readdirSync(path.join(here, "../src/suites"))
  .filter((file) => file.endsWith(".ts"))
  .map((file) => path.basename(file, ".ts"));

program
  .name("npm run bench --")
  .description("Measures each part beside its peer and prints ratios. Exits with 1 if a figure is past its limit.")
  .addArgument(new Argument("[suites...]", "the suites to run (default: all)").choices(allSuites))
  .option("--corpus <file>", 'JSON Lines of {"command": …} to judge; none is ever run')
  .option("--scale <factors...>", "sizes of input, as multiples of the usual", ["1"])
  .action(runSuites)
  .parse();

function runSuites(suites: string[], { corpus, scale }: { corpus?: string; scale: string[] }): void {
  const factors = scale.map(Number);
  if (!factors.every((factor) => factor > 0)) program.error(`--scale: expected positive numbers, got ${scale}`);
  console.log(`Node ${process.version}, ${os.type()}, ${os.availableParallelism()} × ${os.cpus()[0]?.model}`);
  for (const factor of factors) {
    for (const suite of suites.length > 0 ? suites : allSuites) {
      console.log(`\n${suite}, size ×${factor}`);
      const options = JSON.stringify({ scale: factor, corpus });
      const args = ["--expose-gc", path.join(here, "run-suite.js"), suite, options];
      const start = Date.now();
      if (spawnSync(process.execPath, args, { stdio: "inherit" }).status !== 0) process.exitCode = 1;
      console.log(`  (${Math.round((Date.now() - start) / 1000)} s)`);
    }
  }
}
