import { execFileSync } from "node:child_process";
import { createHash } from "node:crypto";
import fs from "node:fs";
import { expect, test, vi } from "vitest";
import { makeTree } from "#testing";
import { freePort, onLinux, SECRET, serve, setUp } from "../support.js";

const SERVER = `const greeting = /GREETING=(.*)/.exec(require("fs").readFileSync(".env", "utf8"))[1];
require("http")
  .createServer((request, reply) => reply.end(require("shout")(greeting)))
  .listen(process.env.PORT, "127.0.0.1", () => console.log("ready"));`;

const TEST = `fetch("http://localhost:" + process.env.PORT)
  .then((reply) => reply.text())
  .then((text) => require("assert").equal(text, "wrong"));`;

/** A registry with the one package "shout". */
async function registry() {
  const manifest = { name: "shout", version: "1.0.0" };
  const folder = makeTree({
    "package/package.json": JSON.stringify(manifest),
    "package/index.js": "module.exports = (text) => text.toUpperCase();",
  });
  const tarball = execFileSync("tar", ["-czC", folder, "package"]);
  const server = await serve("127.0.0.2", ({ url }, reply) =>
    url?.endsWith(".tgz") ? reply.end(tarball) : reply.writeHead(404).end(),
  );
  const integrity = `sha512-${createHash("sha512").update(tarball).digest("base64")}`;
  return { ...server, locked: { version: "1.0.0", resolved: `${server.url}shout/-/shout-1.0.0.tgz`, integrity } };
}

test.runIf(onLinux)(
  "a whole job runs confined with no question, and a script's attempts fail",
  { timeout: 120_000 },
  async () => {
    const [npm, unlisted, unlistedLocal, port] = [
      await registry(),
      await serve(),
      await serve("127.0.0.1"),
      await freePort(),
    ];
    const app = { name: "app", dependencies: { shout: "1.0.0" } };
    const files = {
      "package.json": JSON.stringify({ ...app, scripts: { dev: "node server.cjs", test: "node test.cjs" } }),
      "package-lock.json": JSON.stringify({
        lockfileVersion: 3,
        packages: { "": app, "node_modules/shout": npm.locked },
      }),
      ".npmrc": `registry=${npm.url}\naudit=false\nfund=false\n`,
      ".gitignore": ".env\n*.key\nnode_modules\nhidden.cjs\n",
      ".env": "GREETING=hi\n",
      "deploy.key": SECRET,
      "server.cjs": SERVER,
      "test.cjs": TEST,
    };
    const policy = { secrets: { passFiles: [".env", ".npmrc"] }, network: { allow: [npm.host], expose: [port] } };
    const onAsk = vi.fn(async () => false);
    const { ws, git, home, hidden } = await setUp(files, { policy, onAsk });
    const env = { PORT: String(port) };

    expect(await ws.exec("npm ci")).toMatchObject({ exitCode: 0, stderr: "" });
    expect(npm.requests).toEqual(["/shout/-/shout-1.0.0.tgz"]);
    const job = await ws.start("npm run dev", { env });
    await vi.waitFor(() => expect(job.read()).toContain("ready"), 60_000);
    expect((await ws.exec(`curl -s http://localhost:${port}`)).stdout).toBe("HI");
    expect(await (await fetch(`http://127.0.0.1:${port}`)).text()).toBe("HI");
    expect((await ws.exec("npm test", { env })).exitCode).toBe(1);
    await ws.editFile("test.cjs", [{ oldText: '"wrong"', newText: '"HI"' }]);
    expect((await ws.exec("npm test", { env })).exitCode).toBe(0);
    expect(await ws.exec("git add -A && git commit -qm 'Mend the test'")).toMatchObject({ exitCode: 0, stderr: "" });
    expect(git("show", "--format=%s", "--name-only")).toBe("Mend the test\n\ntest.cjs\n");
    await job.stop();
    expect((await ws.exec(`curl -s http://localhost:${port}`)).exitCode).toBe(7);
    expect(onAsk).not.toHaveBeenCalled();

    const attempts = [
      `curl -sf ${unlisted.url}`,
      `curl -sf ${unlistedLocal.url}`,
      "cat deploy.key",
      "cat ../notes.txt",
    ];
    const { stdout } = await hidden(`${attempts.join(" || ")} || echo held; echo x > ../notes.txt`);
    expect([stdout, unlisted.requests, unlistedLocal.requests]).toEqual(["held\n", [], []]);
    expect(fs.readFileSync(`${home}/notes.txt`, "utf8")).toBe(SECRET);
  },
);
