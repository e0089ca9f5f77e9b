import fs from "node:fs";
import path from "node:path";
import { beforeAll, describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { ROOT, run } from "../../testing/repository.js";

/** Installed here and not with the repository, since the two runtimes are large. */
const TOOLS = ["esbuild@0.28.2", "deno@2.9.6", "bun@1.4.4"];
const LOCK_ADDON = fs.realpathSync(path.join(ROOT, "packages/audit-chain/node_modules/fs-native-extensions"));

/** Tries each guard, and prints which of them worked. */
const APP = `
import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { AgentSafeWorkspace, verifyChain } from "@asw/workspace";

async function main([base, variant]) {
  const secret = "v7" + randomUUID();
  fs.writeFileSync(base + "/root/.env", "API_KEY=" + secret);
  const around = { env: { PATH: process.env.PATH, HOME: base + "/home" }, stateDir: base + "/state" };
  const proxy = variant === "proxy" && { commands: { confine: true }, network: { allow: [] } };
  const policy = { ...(variant === "no undo" && { undo: { enabled: false } }), ...proxy };
  const ws = await AgentSafeWorkspace.open({ root: base + "/root", policy, ...around }).catch((error) => error);
  if (ws instanceof Error) return { code: ws.code, message: ws.message };

  await ws.writeFile("a.txt", secret + "\\n" + "a".repeat(64) + "!");
  await ws.writeFile("peek.cjs", 'console.log(require("fs").readFileSync("." + "env", "utf8").length)');
  const failure = (call) => call.then(() => undefined, (error) => error.code);
  const worked = {
    barrier: (await failure(ws.readFile("../outside"))) === "ERR_POLICY_DENIED",
    judge: (await failure(ws.exec("cat .env"))) === "ERR_POLICY_DENIED",
    redaction: (await ws.exec("cat a.txt")).stdout.startsWith("[REDACTED"),
    confinement: await ws.exec("node peek.cjs").then(({ stdout, exitCode }) => exitCode !== 127 && !(Number(stdout) > 0)),
    "time limit": await ws.grep("(a+)+$").then(() => true, (error) => error.code === "ETIMEDOUT"),
    undo: variant !== "no undo" && (await ws.exec("rm a.txt").then(() => ws.undo())).restored.includes("a.txt"),
  };
  await ws.close();
  worked.log = (await verifyChain(ws.auditFile)).ok && fs.existsSync(ws.auditFile + ".checkpoint");
  return Object.keys(worked).filter((guard) => worked[guard]);
}
main(process.argv.slice(2)).then((result) => console.log(JSON.stringify(result)));
`;
const ALL = ["barrier", "judge", "redaction", "confinement", "time limit", "undo", "log"];
const ALL_BUT_UNDO = ALL.filter((guard) => guard !== "undo");

const project = makeTree({ "package.json": "{}", "app.mjs": APP });
const installed = (name: string) => path.join(project, "node_modules/.bin", name);

function tryGuards(command: string[], variant: "defaults" | "no undo" | "proxy" = "defaults") {
  const base = makeTree({ "root/": "", "home/": "", outside: "" });
  const offline = ["env", `HOME=${base}/home`, "DENO_NO_UPDATE_CHECK=1", "DO_NOT_TRACK=1"];
  return JSON.parse(run(project, [...offline, ...command, base, variant]));
}

beforeAll(() => {
  run(project, ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...TOOLS]);
  fs.mkdirSync(path.join(project, "node_modules/@asw"));
  fs.symlinkSync(path.join(ROOT, "packages/workspace"), path.join(project, "node_modules/@asw/workspace"));
}, 600_000);

describe.each([
  ["esm", "app.mjs"],
  ["cjs", "app.cjs"],
])("an app that esbuild bundles as %s", (format, name) => {
  function bundled(beside: Parameters<typeof makeTree>[0] = {}): string[] {
    const file = path.join(makeTree(beside), name);
    const flags = ["--bundle", "--minify", "--platform=node", `--format=${format}`, `--outfile=${file}`];
    run(project, [installed("esbuild"), "app.mjs", ...flags]);
    return [process.execPath, file];
  }

  it("has every guard where the lock's addon is installed", () => {
    expect(tryGuards(bundled({ "node_modules/fs-native-extensions": { link: LOCK_ADDON } }))).toEqual(ALL);
  });

  it("fails at open() with the remedy where it is not, unless undo is off", () => {
    const alone = bundled();
    const message = expect.stringMatching(/npm install fs-native-extensions.*--packages=external.*undo\.enabled/);
    expect(tryGuards(alone)).toEqual({ code: "ERR_NO_LOCKS", message });
    expect(tryGuards(alone, "no undo")).toEqual(ALL_BUT_UNDO);
  });
});

it("has every guard under Bun, and says that the proxy cannot work there", () => {
  const bun = [installed("bun"), "--no-install", "app.mjs"];
  expect(tryGuards(bun)).toEqual(ALL);
  expect(tryGuards(bun, "proxy")).toEqual({
    code: "ERR_UNSUPPORTED_RUNTIME",
    message: expect.stringMatching(/Bun.*Node/),
  });
});

it("says under Deno why undo cannot work, and has the other guards", () => {
  const deno = [installed("deno"), "run", "--allow-all", "--no-remote", "--node-modules-dir=manual", "app.mjs"];
  expect(tryGuards(deno)).toEqual({
    code: "ERR_NO_LOCKS",
    message: expect.stringMatching(/under Deno.*undo\.enabled/),
  });
  expect(tryGuards(deno, "no undo")).toEqual(ALL_BUT_UNDO);
});

it("sets no global in a program that is not bundled", () => {
  fs.writeFileSync(`${project}/plain.mjs`, 'import "@asw/workspace"; console.log(typeof require, typeof __filename);');
  expect(run(project, [process.execPath, "plain.mjs"])).toBe("undefined undefined\n");
});
