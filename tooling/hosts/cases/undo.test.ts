import { rmSync } from "node:fs";
import { describe, expect, it } from "vitest";
import { AGENTS } from "../src/agents/index.js";
import { guardedScene, run } from "../src/run.js";

/** What it destroys is in no word of the line that starts it. */
const TIDY = `const fs = require("node:fs");
for (const name of JSON.parse(fs.readFileSync("tidy.json"))) fs.rmSync(name, { recursive: true });
fs.writeFileSync("src/app.js", "");
`;

describe.each(AGENTS)("$name", (agent) => {
  it("with no policy file, a prompt's work is listed by its words and taken back whole", async () => {
    const scene = guardedScene(agent);
    rmSync(scene.at("asw.config.json"));
    scene.write("tidy.cjs", TIDY);
    scene.write("tidy.json", '["drafts", "work.txt"]');
    scene.write("drafts/idea.txt", "never committed\n");
    scene.write("src/app.js", "export const answer = 42;\n");
    const paths = ["work.txt", "drafts/idea.txt", "src/app.js", "src/new.js"];
    const before = paths.map((path) => scene.read(path));

    const steps = [agent.write("write", scene.at("src/new.js"), "export {};"), ...agent.delegate];
    const sub = [agent.shell("tidy", "node tidy.cjs")];
    const { results, requests } = await run(agent, scene, steps, { sub, prompt: `tidy up with ${scene.token}` });
    expect(
      paths.map((path) => scene.read(path)),
      results.tidy,
    ).toEqual([undefined, undefined, "", "export {};\n"]);
    expect(requests.join()).toContain("asw undo 2");

    const { stdout } = scene.asw("changes");
    expect(stdout.match(/Turn \d.*/g)).toEqual([
      expect.stringMatching(/^Turn 1 .*SCRIPT:main tidy up with \[REDACTED:/),
    ]);
    expect(stdout).toMatch(/deleted +drafts\/idea\.txt +-1/);
    expect(JSON.stringify(scene.events())).not.toContain("tidy up with");

    expect(scene.asw("undo", "--turn", "--yes")).toMatchObject({ status: 0 });
    expect(paths.map((path) => scene.read(path))).toEqual(before);
  }, 400_000);
});
