import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { useBrowser } from "../../../apps/cli/test/commands/report/browser.js";
import { claude, codex } from "../src/agents/index.js";
import { guardedScene, run } from "../src/run.js";
import { ASW } from "../src/scene.js";

const open = useBrowser({ PATH: process.env.PATH ?? "", HOME: "/tmp" });

describe.each([claude, codex])("the report of a run of $name", (agent) => {
  it("shows what happened, and each of its undo lines does what it says", async () => {
    const scene = guardedScene(agent);
    scene.write("drafts/my idea.txt", "never committed\n");
    const app = scene.at("src/app.js");
    const steps = [
      agent.read("read", app),
      agent.edit("edit", app, "export const answer = 41;", "export const answer = 42;"),
      agent.shell("again", "echo 'export const answer = 43;' > src/app.js"),
      agent.write("write", scene.at("src/new.js"), "export {};"),
      agent.shell("refused", "cat .env"),
      agent.shell("branch", "git branch topic"),
      agent.shell("delete", "echo 1\necho 2\necho 3\necho 4\necho 5\nrm -r drafts work.txt; exit 3"),
    ];
    await run(agent, scene, steps, { prompt: `Tidy <b>up</b> with ${scene.token}` });
    const report = (): ReturnType<typeof open> =>
      open(JSON.parse(scene.asw("audit", "report", "--json").stdout).output);
    const paste = (line: string | undefined): void => {
      const script = `asw() { node "${ASW}" "$@" --yes; }; ${line}`;
      expect(spawnSync("sh", ["-c", script], { cwd: scene.home, env: scene.env, encoding: "utf8" })).toMatchObject({
        status: 0,
      });
    };
    const files = ["drafts/my idea.txt", "src/app.js", "src/new.js", "work.txt"];
    const state = (): unknown[] => files.map((name) => scene.read(name));

    const { page, texts, problems, lineFor } = await report();
    expect(await texts(".turn q")).toEqual(["SCRIPT:main Tidy <b>up</b> with [REDACTED:gitlab-token]"]);
    expect(await texts(".files-changed code")).toEqual(files);
    expect(await texts(".lists .deny code")).toEqual(["cat .env"]);
    expect(await texts(".lists li")).toContain("created branch topic");
    expect((await texts(".what code")).at(-1)).toBe("echo 1\necho 2\n… 3 more lines …\nrm -r drafts work.txt; exit 3");
    // Codex does not tell a hook how a command ended.
    expect((await texts(".request .result")).at(-1)).toBe(agent === codex ? "unknown" : "failed: exit 3");
    expect(await page.content()).not.toContain(scene.token);

    paste(await lineFor("drafts/my idea.txt"));
    expect(state()).toEqual(["never committed\n", "export const answer = 43;\n", "export {};\n", undefined]);
    paste(await lineFor("src/app.js"));
    expect(state()).toEqual(["never committed\n", "export const answer = 41;\n", "export {};\n", undefined]);

    const second = await report();
    expect(await second.texts(".turn .offer small")).toEqual([
      "Brings back work.txt; deletes src/new.js; takes back in git: created branch topic.",
    ]);
    paste((await second.texts(".turn .undo"))[0]);
    expect(state()).toEqual(["never committed\n", "export const answer = 41;\n", undefined, "uncommitted\n"]);
    expect(() => scene.git("rev-parse", "--verify", "topic")).toThrow();

    const third = await report();
    expect([await third.texts(".turn .undo"), await third.texts(".turn .badge")]).toEqual([[], ["undone"]]);
    expect([...problems, ...second.problems, ...third.problems]).toEqual([]);
  });
});
