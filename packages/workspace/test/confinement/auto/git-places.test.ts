import { expect, test } from "vitest";
import { scene } from "./support.js";

test("code can commit to a repository behind a pointer, but cannot change what git runs", async () => {
  const tries = [
    "git commit -q --allow-empty -m Next",
    "echo >> .bare/config",
    "touch .bare/hooks/pre-push",
    "touch own/pre-push",
    "mv .bare moved",
  ];
  const job = `for (const line of ${JSON.stringify(tries)}) console.log(require("child_process").spawnSync("sh", ["-c", line]).status === 0);`;
  const prepare = "mv .git .bare; echo gitdir: ./.bare > .git; mkdir own; git config core.hooksPath own";
  const { ws } = await scene({ tree: { "project/job.cjs": job }, prepare });
  expect((await ws.exec("node job.cjs")).stdout.trim().split("\n")).toEqual([
    "true",
    "false",
    "false",
    "false",
    "false",
  ]);
});
