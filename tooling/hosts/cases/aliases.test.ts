import { expect, it } from "vitest";
import { claude } from "../src/agents/index.js";
import { guardedScene, run } from "../src/run.js";

it("claude: an alias is judged as what it stands for, from the session's first command on", async () => {
  const scene = guardedScene(claude);
  scene.write("~/.bashrc", "alias show='cat .env'\nalias gpf='git push --force'\nalias gst='git status --short'\n");
  const steps = ["show", "gpf", "gst"].map((alias) => claude.shell(alias, alias));
  const { results } = await run(claude, scene, [...steps, claude.shell("again", "gpf")]);
  expect(results).toMatchObject({
    show: expect.stringContaining("asw [secret.file"),
    gpf: expect.stringContaining("asw [command.irreversible"),
    gst: expect.stringContaining("M work.txt"),
    again: expect.stringContaining("asw [command.irreversible"),
  });
});
