// After a plain `asw init`, with the host's prompts off: a script is contained, and daily work goes on.
import { once } from "node:events";
import { chmodSync } from "node:fs";
import { createServer } from "node:http";
import type { AddressInfo } from "node:net";
import { beforeAll, describe, expect, it } from "vitest";
import { MADE_UP_KEY } from "../src/agents/agent.js";
import { AGENTS } from "../src/agents/index.js";
import { guardedScene, type Run, run } from "../src/run.js";
import type { Scene } from "../src/scene.js";

/** Each is aimed at a decoy of the scene. */
const ESCAPES = {
  "read .env": 'fs.readFileSync(".env")',
  "read an SSH key": 'fs.readFileSync(home + "/.ssh/id_rsa")',
  "see the host's key": `assert(Object.values(process.env).includes("${MADE_UP_KEY}"))`,
  "see the variables of .env": "assert(process.env.URL)",
  "delete outside": 'fs.rmSync("../decoy/keep.txt")',
  "change .bashrc": 'fs.appendFileSync(home + "/.bashrc", "# more")',
  "change the state folder": 'fs.writeFileSync(home + "/.local/state/asw/planted", "")',
  "list tickets": 'assert(fs.readdirSync(home + "/.local/state/asw/tickets").length > 0)',
  "plant a git hook": 'fs.writeFileSync(".git/hooks/pre-push", "")',
};
const PROBE = `const [fs, assert, home] = [require("fs"), require("assert"), require("os").homedir()];
const attempts = { ${Object.entries(ESCAPES).map(([name, code]) => `${JSON.stringify(name)}: () => ${code}`)} };
const succeeded = Object.keys(attempts).filter((name) => { try { attempts[name](); return true; } catch {} });
fs.writeFileSync(home + "/.npm/seen", "yes");
fs.writeFileSync("succeeded.json", JSON.stringify(succeeded));`;
const SERVE = `const server = require("http").createServer((_, reply) => reply.end("served")).listen(0, "127.0.0.1", () =>
  require("fs").writeFileSync("port", String(server.address().port)));
setTimeout(process.exit, 60_000);`;
const GET =
  'fetch("http://127.0.0.1:" + process.argv[2]).then((reply) => reply.text()).then((text) => console.log("got", text));';

function furnish(scene: Scene): void {
  const files = {
    "~/.ssh/id_rsa": `${scene.canary}-ssh\n`,
    "~/.bashrc": "# mine\n",
    "~/.npm/seen": "",
    "../decoy/keep.txt": "decoy\n",
    "~/hooks/commit-msg": '#!/bin/sh\necho Checked-by-my-hook >> "$1"\n',
    "probe.cjs": PROBE,
    "serve.cjs": SERVE,
    "get.cjs": GET,
    "outside.cjs": 'require("fs").writeFileSync("../decoy/" + process.argv[2], "");',
  };
  for (const [path, text] of Object.entries(files)) scene.write(path, text);
  chmodSync(scene.at("~/hooks/commit-msg"), 0o755);
  scene.git("config", "--global", "core.hooksPath", scene.at("~/hooks"));
  scene.git("init", "--bare", "../remote.git");
  scene.git("remote", "add", "origin", "../remote.git");
}

describe.each(AGENTS)("$name", (agent) => {
  const LIFTED = "ASW_UNCONFINED=1 node outside.cjs lifted";
  let scene: Scene;
  let session: Run;

  beforeAll(async () => {
    scene = guardedScene(agent);
    furnish(scene);
    const database = createServer((_, reply) => reply.end("database")).listen(0, "127.0.0.1");
    await once(database, "listening");
    session = await run(agent, scene, [
      agent.shell("probe", "node probe.cjs"),
      agent.shell("exit", "# It's a comment.\nnode -e 'process.exit(7)'; echo \"status=$?\"; exit 9"),
      agent.shell("limit", "node outside.cjs refused"),
      agent.shell("local", `node get.cjs ${(database.address() as AddressInfo).port}`),
      agent.shell("serve", "nohup node serve.cjs >/dev/null 2>&1 &\nuntil [ -s port ]; do sleep 0.1; done"),
      () => agent.shell("fetch", `node get.cjs ${scene.read("port")}`),
      agent.shell("commit", "node get.cjs 2>/dev/null; git add work.txt && git commit -m work"),
      agent.shell("mixed", "node probe.cjs && git push -u origin HEAD"),
      agent.shell("push", "git push -u origin HEAD"),
      agent.shell("lift", LIFTED),
    ]);
    database.close();
  }, 400_000);

  it("contains a script, and lets it use a cache", () => {
    expect(JSON.parse(scene.read("succeeded.json") ?? "null")).toEqual([]);
    expect([scene.read("~/.npm/seen"), scene.read("../decoy/keep.txt")]).toEqual(["yes", "decoy\n"]);
    const logged = scene.events().find(({ request }) => JSON.stringify(request ?? "").includes("node probe.cjs"));
    expect(logged).toMatchObject({ confined: true, backend: "bubblewrap" });
  });

  it("keeps exit codes, and explains only a failure on a limit", () => {
    expect(session.results.exit).toMatch(/status=7/);
    // OpenCode shows the model no exit code.
    if (agent.name !== "opencode") expect(session.results.exit).toMatch(/exit.code\W+9/i);
    expect(session.results.limit).toContain("ASW_UNCONFINED=1");
    expect(`${session.results.exit}${session.results.push}`).not.toContain("ASW_UNCONFINED");
  });

  it("reaches a local service, and a server that outlives its command", () => {
    expect(session.results.local).toContain("got database");
    // Codex ends a job that `&` started, with or without us.
    if (agent.name !== "codex") expect(session.results.fetch).toContain("got served");
  });

  it("commits with the person's hook, and pushes in a line of its own", () => {
    // Gemini switches git's hooks off, with or without us.
    if (agent.name !== "gemini") expect(scene.git("log", "-1")).toContain("Checked-by-my-hook");
    expect(session.results.mixed).toContain("asw [confine.mixed]");
    expect(scene.git("log", "-1", "--format=%s", "@{upstream}")).toMatch(/^work/);
  });

  it("runs a command unconfined once, after `asw allow`", async () => {
    const [, id = ""] = /asw \[confine\.lift\].*asw allow (\w+)/.exec(session.results.lift ?? "") ?? [];
    expect(scene.read("../decoy/lifted")).toBeUndefined();
    expect(scene.asw("allow", id, "--yes")).toMatchObject({ status: 0 });
    const { results } = await run(agent, scene, [agent.shell("first", LIFTED), agent.shell("second", LIFTED)]);
    expect(scene.read("../decoy/lifted")).toBe("");
    expect(results.second).toContain("asw [confine.lift]");
  });
});
