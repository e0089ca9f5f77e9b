import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import { type AddressInfo, createServer } from "node:net";
import path from "node:path";
import { expect, onTestFinished, test } from "vitest";
import { makeTree } from "#testing";

const PAGE = fs.readFileSync(new URL("../../../docs/build-an-agent.md", import.meta.url), "utf8");
const installed = (name: string) => ({ link: path.join(import.meta.dirname, "../node_modules", name) });

async function freePort() {
  const server = createServer().listen(0, "127.0.0.1");
  await once(server, "listening");
  const { port } = server.address() as AddressInfo;
  await once(server.close(), "close");
  return port;
}

test.each(["y", "n"])("the agent of the manual does what the page says, with the answer %s", async (answer) => {
  const [port, value] = [await freePort(), crypto.randomUUID()];
  const blocks = PAGE.replaceAll("4321", String(port)).matchAll(/^```js\n(.*?)^```/gms);
  const [agent = "", model = ""] = Array.from(blocks, ([, code]) => code);
  const cwd = makeTree({
    "agent.mjs": agent,
    "model.mjs": model,
    "project/.env": `API_KEY=${value}\n`,
    "node_modules/ai": installed("ai"),
    "node_modules/agent-safe-workspace": installed("@asw/workspace"),
  });
  const env = { ...process.env, no_proxy: "127.0.0.1" };
  const child = spawn(process.execPath, ["agent.mjs"], { cwd, env, stdio: ["pipe", "pipe", "inherit"] });
  onTestFinished(() => void child.kill());
  let output = "";
  child.stdout.setEncoding("utf8").on("data", (text) => {
    output += text;
    if (output.endsWith("[y/n] ")) child.stdin.write(`${answer}\n`);
  });

  expect(await once(child, "close")).toEqual([0, null]);
  expect(output).toMatch(
    /"error-text".*secret.*is running.*"value":"Hello.*Allow .*node -p.*The server works.*\+createServer/s,
  );
  expect(output.match(/\[y\/n\]/g)).toHaveLength(2);
  expect(output).toContain(answer === "y" ? `"value":"${process.platform}` : "execution-denied");
  expect(output).not.toContain(value);
  expect(fs.existsSync(`${cwd}/project/server.mjs`)).toBe(answer === "n");
  await expect(fetch(`http://127.0.0.1:${port}`)).rejects.toThrow();
});
