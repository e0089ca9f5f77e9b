import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { ROOT } from "../../testing/repository.js";

const transcript = /```console\n(.*?)```/s.exec(fs.readFileSync(path.join(ROOT, "README.md"), "utf8"))?.[1] ?? "";
const steps = transcript
  .split(/^\$ /m)
  .slice(1)
  .map((step) => step.trim().split("\n"));

test("the README's commands print the lines that it shows", () => {
  // Not under /tmp, where confined code may write.
  const home = fs.realpathSync(fs.mkdtempSync("/var/tmp/asw-test-"));
  onTestFinished(() => fs.rmSync(home, { recursive: true }));
  const script = steps
    .find(([command]) => command === "cat tidy.cjs")
    ?.slice(1)
    .join("\n");
  const files = {
    "shop/.env": "",
    "shop/drafts/idea.txt": "idea",
    "shop/tidy.cjs": script,
    "other/notes.txt": "notes",
  };
  for (const [name, text] of Object.entries(files)) {
    fs.mkdirSync(path.dirname(`${home}/${name}`), { recursive: true });
    fs.writeFileSync(`${home}/${name}`, text);
  }
  const env = { HOME: home, PATH: process.env.PATH, ASW: path.join(ROOT, "apps/cli/dist/asw.js") };
  const run = (command) =>
    spawnSync("sh", ["-c", `asw() { node "$ASW" "$@"; }; ${command} 2>&1`], {
      cwd: `${home}/shop`,
      env,
      encoding: "utf8",
    });

  expect(run("asw init claude").status).toBe(0);
  for (const [command, ...shown] of steps) {
    const printed = run(command).stdout.replaceAll(home, "/home/me");
    for (const line of shown) expect(printed).toContain(line.replace(/ …$/, ""));
  }
  expect(steps).toHaveLength(4);
  expect(["shop/drafts/idea.txt", "other/notes.txt"].map((name) => fs.readFileSync(`${home}/${name}`, "utf8"))).toEqual(
    ["idea", "notes"],
  );
});
