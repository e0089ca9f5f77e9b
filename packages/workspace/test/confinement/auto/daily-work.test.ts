import { execFileSync, spawn } from "node:child_process";
import { createHash } from "node:crypto";
import { once } from "node:events";
import fs from "node:fs";
import { describe, expect, onTestFinished, test, vi } from "vitest";
import { makeTree } from "#testing";
import { freePort, SECRET, serve } from "../support.js";
import { approving, BACKENDS, type Scene, scene } from "./support.js";

const { packageManager } = JSON.parse(fs.readFileSync(new URL("../../../../../package.json", import.meta.url), "utf8"));

/** A registry with the one package "shout". */
async function registry() {
  const manifest = { name: "shout", version: "1.0.0" };
  const folder = makeTree({
    "package/package.json": JSON.stringify(manifest),
    "package/index.js": "module.exports = (text) => text.toUpperCase();",
  });
  const archive = execFileSync("tar", ["-czC", folder, "package"]);
  const integrity = `sha512-${createHash("sha512").update(archive).digest("base64")}`;
  const { url } = await serve("127.0.0.1", (request, reply) => {
    const versions = { "1.0.0": { ...manifest, dist: { integrity, tarball: `${url}shout.tgz` } } };
    reply.end(
      request.url === "/shout.tgz"
        ? archive
        : JSON.stringify({ name: "shout", "dist-tags": { latest: "1.0.0" }, versions }),
    );
  });
  return url;
}

describe.each(BACKENDS)("under %s, with default settings", (backend) => {
  /** A person who says yes to each install. `works` runs a line confined, and fails the test if that fails. */
  async function developer(options: Scene) {
    // Most people have a host's files in their cache, and a key.
    const tree = { ".cache/opencode/bin/rg": "", ".ssh/id_rsa": SECRET, ...options.tree };
    const made = await scene({ ...approving, ...options, tree, backend });
    const works = async (line: string) => {
      const { exitCode, stdout, stderr } = await made.ws.exec(line);
      expect(exitCode, `${line}\n${stdout}${stderr}`).toBe(0);
      expect(made.events().findLast(({ type }) => type === "decision")).toMatchObject({ confined: true, backend });
      return stdout;
    };
    return { ...made, works };
  }

  test.each(["npm", "pnpm"])("%s installs and tests", async (manager) => {
    // The copy that installed this repository.
    const where = ["--offline", "-y", "-p", packageManager, "-c", "command -v pnpm"];
    const pnpm = execFileSync("npx", where, { encoding: "utf8", cwd: makeTree() }).trim();
    const scripts = { test: `node -p "require('shout')('ok')"` };
    const { works, person, root } = await developer({
      tree: {
        "bin/pnpm": { link: fs.realpathSync(pnpm) },
        ".npmrc": `registry=${await registry()}\naudit=false\nfund=false\nupdate-notifier=false\n//npm.co.invalid/:_authToken=${SECRET}\n`,
        "project/package.json": JSON.stringify({ name: "app", dependencies: { shout: "1.0.0" }, scripts }),
      },
    });
    await works(`${manager} install`);
    expect(await works(`${manager} test`)).toContain("OK\n");
    // The person's own install finds the cache and the store that the confined one used.
    expect(
      person(`${manager} install --offline; rm -r node_modules; ${manager} install --offline; ls node_modules`),
    ).toMatch(/shout\n$/);
    expect(fs.readdirSync(root)).not.toContain(".pnpm-store");
  });

  test("a Python virtual environment installs a wheel and runs pytest", async () => {
    const info = "wheel/shout-1.0.dist-info";
    const { works } = await developer({
      tree: {
        "wheel/shout.py": "def shout(text): return text.upper()",
        [`${info}/METADATA`]: "Metadata-Version: 2.1\nName: shout\nVersion: 1.0\n",
        [`${info}/WHEEL`]: "Wheel-Version: 1.0\nRoot-Is-Purelib: true\nTag: py3-none-any\n",
        [`${info}/RECORD`]: "",
        "project/test_a.py": "from shout import shout\ndef test_a(tmp_path): (tmp_path / shout('a')).touch()",
      },
      env: { PIP_DISABLE_PIP_VERSION_CHECK: "1" },
      prepare: "cd ~/wheel; zip -qr ../project/shout-1.0-py3-none-any.whl .",
    });
    await works("/usr/bin/python3 -m venv --system-site-packages --without-pip .venv");
    await works(".venv/bin/python -m pip install --no-index shout-1.0-py3-none-any.whl");
    expect(await works("source .venv/bin/activate && python -m pytest -q")).toContain("1 passed");
  });

  test("Go builds, and its cache lasts", async () => {
    const tree = {
      "project/go.mod": "module app\n",
      "project/main.go": 'package main\nfunc main() { println("built") }',
    };
    const { works, home } = await developer({ tree, env: { GOPROXY: "off" } });
    expect(await works("go build -o app . && ./app 2>&1")).toBe("built\n");
    expect(fs.readdirSync(`${home}/.cache`, { recursive: true }).join()).toMatch(/go-build\/\w\w\/\w+-d/);
  });

  test("a dev server outlives its command, serves a headless browser, and is then killed", async () => {
    const port = await freePort();
    const page = "<script>document.write(6 * 7 + '!')</script>";
    const server = `require("http").createServer((_, reply) => reply.setHeader("content-type", "text/html").end("${page}")).listen(${port}, "127.0.0.1")`;
    const { ws, works } = await developer({ tree: { "project/server.cjs": server } });
    const pid = (await works("nohup node server.cjs >/dev/null 2>&1 & echo $!")).trim();
    const get = () => fetch(`http://127.0.0.1:${port}`).then((reply) => reply.text());
    expect(await vi.waitFor(get, 30_000)).toBe(page);
    const offline =
      "--disable-background-networking --no-proxy-server --host-resolver-rules='MAP * ~NOTFOUND, EXCLUDE 127.0.0.1'";
    expect(await works(`chromium --headless --no-sandbox ${offline} --dump-dom http://127.0.0.1:${port}`)).toContain(
      "42!",
    );
    expect((await ws.exec(`kill ${pid}`)).exitCode).toBe(0);
    await vi.waitFor(() => expect(get()).rejects.toThrow(), 30_000);
  });

  test("a test reaches the person's database, by port and by socket", async () => {
    const [port, dir] = [String(await freePort()), makeTree()];
    const redis = spawn("redis-server", [
      "--bind",
      "127.0.0.1",
      "--port",
      port,
      "--unixsocket",
      `${dir}/socket`,
      "--dir",
      dir,
      "--save",
      "",
    ]);
    onTestFinished(async () => void (redis.kill() && (await once(redis, "close"))));
    await vi.waitUntil(() => fs.existsSync(`${dir}/socket`), 30_000);
    const client = `const count = (...to) => new Promise((done) => require("net").connect(...to).on("data", done).end("INCR n\\r\\n"));
      count(${port}, "127.0.0.1").then(() => count("${dir}/socket")).then((reply) => console.log(String(reply).trim()));`;
    const { works } = await developer({ tree: { "project/db.test.cjs": client } });
    expect(await works("node db.test.cjs")).toBe(":2\n");
  });

  test("a worktree is added, worked in and removed, with a tool that is linked from dotfiles", async () => {
    const tree = {
      "dotfiles/stamp": '#!/bin/sh\ncat "$(dirname "$(readlink -f "$0")")/text"',
      "dotfiles/text": "stamped",
      "bin/stamp": { link: "../dotfiles/stamp" },
      "project/.claude/settings.json": "{}",
    };
    const { ws, works, person } = await developer({ tree });
    expect((await ws.exec("git worktree add -q .claude/worktrees/b")).exitCode).toBe(0);
    await works("cd .claude/worktrees/b && stamp > a.txt && git commit -qam Stamp");
    expect((await ws.exec("git worktree remove .claude/worktrees/b")).exitCode).toBe(0);
    expect(person("git show b:a.txt")).toBe("stamped");
  });
});
