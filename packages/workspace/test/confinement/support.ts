import { execFileSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { createServer, type RequestListener } from "node:http";
import type { AddressInfo } from "node:net";
import { onTestFinished, vi } from "vitest";
import { makeTree } from "#testing";
import { AgentSafeWorkspace, type WorkspaceOptions } from "../../src/index.js";

export const onLinux = process.platform === "linux";

export const SECRET = `decoy-${crypto.randomUUID()}`;

/** A confined workspace on a repository, in a home folder of decoys. `tree` is committed, and .env is ignored. */
export async function setUp(tree = {}, { policy, ...options }: Partial<WorkspaceOptions> = {}) {
  const files = { "a.txt": "a\n", ".gitignore": "/.env\n", ".env": `KEY=${SECRET}\n`, ...tree };
  const home = makeTree({
    ".gitconfig": `[user]\nname = Test "Q" Üser\nemail = test@test.invalid\n[http]\nextraHeader = ${SECRET}\n`,
    "notes.txt": SECRET,
    ...Object.fromEntries(Object.entries(files).map(([name, content]) => [`project/${name}`, content])),
  });
  const root = `${home}/project`;
  // The proxy and the registry of whoever runs the tests must never be used.
  for (const name of Object.keys(process.env)) if (/proxy$|^npm_/i.test(name)) vi.stubEnv(name, undefined);
  vi.stubEnv("HOME", home);
  vi.stubEnv("XDG_CONFIG_HOME", `${home}/.config`);
  vi.stubEnv("XDG_STATE_HOME", `${home}/state`);
  const git = (...args: string[]) => execFileSync("git", args, { cwd: root, encoding: "utf8", stdio: "pipe" });
  git("init", "-b", "main");
  git("add", ".");
  git("commit", "-m", "Start");

  const commands = { confine: true, ...policy?.commands };
  const ws = await AgentSafeWorkspace.open({ root, ...options, policy: { ...policy, commands } });
  onTestFinished(async () => {
    // One test has its log doctored, which is then not signed.
    await Promise.allSettled([ws.close()]);
    vi.unstubAllEnvs();
  });

  /** Runs shell code that the engine cannot see into, as a test suite would. `after` is in plain sight. */
  const hidden = (code: string, after = "") => {
    fs.writeFileSync(`${root}/hidden.cjs`, HIDDEN);
    return ws.exec(`node hidden.cjs${after}`, { input: code });
  };
  const read = (name: string) => (fs.existsSync(`${root}/${name}`) ? fs.readFileSync(`${root}/${name}`, "utf8") : null);
  const events = () =>
    fs
      .readFileSync(ws.auditFile, "utf8")
      .trim()
      .split("\n")
      .map((line) => JSON.parse(line).event);
  return { ws, home, root, git, hidden, read, events };
}

/** An HTTP server on loopback. A confined command goes through the proxy for 127.0.0.2, as for any other machine. */
export async function serve(
  address = "127.0.0.2",
  answer: RequestListener = (_request, reply) => reply.end("reached"),
) {
  const requests: string[] = [];
  const server = createServer((request, reply) => {
    requests.push(String(request.url));
    answer(request, reply);
  });
  await once(server.listen(0, address), "listening");
  onTestFinished(() => void server.close().closeAllConnections());
  const { port } = server.address() as AddressInfo;
  return { server, port, host: `${address}:${port}`, url: `http://${address}:${port}/`, requests };
}

export async function freePort() {
  const { server, port } = await serve("127.0.0.1");
  await once(server.close(), "close");
  return port;
}

/** A folder for PATH with a bwrap that, like version 0.6, does not know --disable-userns. */
export function olderBubblewrap() {
  const real = execFileSync("sh", ["-c", "command -v bwrap"], { encoding: "utf8" }).trim();
  const refuse =
    'case " $* " in *" --disable-userns "*) echo "bwrap: Unknown option --disable-userns" >&2; exit 1; esac';
  const folder = makeTree({ bwrap: `#!/bin/sh\n${refuse}\nexec ${real} "$@"` });
  for (const path of [folder, `${folder}/bwrap`]) fs.chmodSync(path, 0o755);
  return folder;
}

export const HIDDEN =
  'process.exitCode = require("child_process").spawnSync("sh", ["-e"], { stdio: "inherit" }).status';
