import { spawnSync } from "node:child_process";
import fs from "node:fs";
import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { AgentSafeWorkspace, loadPolicy, type WorkspaceOptions } from "../../src/index.js";
import { opaqueValue, open, ruleOf } from "../support.js";

const { PATH } = process.env;
const BUILT = new URL("../../dist/index.js", import.meta.url);

/** A tenant's whole session, in a process that reports each read of `process.env` from outside Node itself. */
const TRAPPED_SESSION = `
  import { AgentSafeWorkspace, createTools, loadPolicy } from "${BUILT}";
  const [base, PATH, policyText] = process.argv.slice(1);
  const reads = new Set();
  const note = (name) => {
    const caller = new Error().stack.split("\\n").slice(3).find((line) => !/<anonymous>\\)|native/.test(line));
    if (/\\/packages\\/|env-paths/.test(caller)) reads.add(String(name) + caller);
  };
  process.env = new Proxy(process.env, {
    get: (env, name) => (note(name), env[name]),
    ownKeys: (env) => (note("*"), Reflect.ownKeys(env)),
  });

  const around = { env: { PATH, HOME: base + "/home", TENANT: "ada" }, stateDir: base + "/state" };
  const onAsk = () => ({ approved: true, remember: "project" });
  const policy = JSON.parse(policyText);
  const ws = await AgentSafeWorkspace.open({ root: base + "/root", policy, onAsk, ...around });
  const shown = [];
  await ws.exec("git init -q");
  await ws.writeFile(".gitignore", "out\\n");
  await ws.applyPatch("*** Begin Patch\\n*** Add File: show.sh\\n+echo $TENANT $SERVER_ONLY\\n*** End Patch");
  for (const command of ["echo $TENANT $SERVER_ONLY ~", "bash show.sh", "node -p process.env.TENANT", "mktemp -u", "unheard-of"]) {
    shown.push(await ws.exec(command).then(({ stdout }) => stdout.trim(), String));
  }
  await ws.shell().exec("cd . && export A=1");
  await (await ws.start("sleep 30")).stop();
  await createTools(ws, { only: ["grep"] })[0].handler({ pattern: "TENANT" });
  await ws.scan();
  await ws.exec("rm show.sh");
  await ws.changes();
  await ws.diff();
  await ws.undo();
  await ws.close();
  const { policy: later } = await loadPolicy(base + "/root", around);
  console.log(JSON.stringify({ reads: [...reads], shown: shown.slice(0, 3), remembered: later.commands?.allow ?? [] }));
`;

it.each([
  ["the defaults", {}, ["unheard-of"]],
  ["every command confined", { commands: { confine: true } }, []],
])(
  "with %s, reads nothing from process.env and writes nothing under either home folder",
  (_name, policy, remembered) => {
    const base = makeTree({ "root/": "", "home/": "", "server-home/": "" });
    const env = { PATH, HOME: `${base}/server-home`, SERVER_ONLY: "leaked" };
    const args = ["--input-type=module", "-e", TRAPPED_SESSION, base, `${PATH}`, JSON.stringify(policy)];
    const { stdout, stderr } = spawnSync(process.execPath, args, { env, encoding: "utf8" });
    expect(stderr).toBe("");
    expect(JSON.parse(stdout)).toEqual({
      reads: [],
      shown: [`ada ${base}/home`, "ada", "ada"],
      remembered: expect.arrayContaining(remembered),
    });
    expect(fs.readdirSync(`${base}/server-home`)).toEqual([]);
    expect(fs.readdirSync(`${base}/home`)).toEqual([]);
    expect(fs.readdirSync(`${base}/state`)).toEqual(expect.arrayContaining(["audit.key", "logs", "undo"]));
    expect(fs.existsSync(`${base}/root/show.sh`)).toBe(true);
  },
);

it("keeps two tenants' secrets, answers and steps apart, even on one root", async () => {
  const root = makeTree();
  const tenant = async (secret: string) => {
    const around = { env: { PATH, API_TOKEN: secret }, stateDir: makeTree() };
    const onAsk = () => ({ approved: true, remember: "project" }) as const;
    const { ws } = await open({}, { root, onAsk, ...around });
    return { ws, secret, remembered: async () => (await loadPolicy(root, around)).policy.commands?.allow ?? [] };
  };
  const [ada, bob] = [await tenant(opaqueValue()), await tenant(opaqueValue())];
  expect(ada.ws.redact(`${ada.secret} ${bob.secret}`)).toBe(`[REDACTED:known-value] ${bob.secret}`);
  await ada.ws.exec("unheard-of");
  await ada.ws.writeFile("a", "");
  expect([await ada.remembered(), await bob.remembered()]).toEqual([["unheard-of"], []]);
  expect([(await ada.ws.changes()).length, (await bob.ws.changes()).length]).toEqual([1, 0]);
});

it("takes ~ for the tenant's home, and protects its state folder and the user's usual one", async () => {
  const { ws, base, at } = await open({ "home/notes": "mine" }, (base) => ({
    env: { PATH, HOME: `${base}/root/home` },
    stateDir: `${base}/root/state`,
    policy: { secrets: { deny: ["~/private"] }, paths: { protect: ["~/kept"] } },
  }));
  expect(ws.auditFile.startsWith(`${base}/root/state/`)).toBe(true);
  expect(await ws.readFile("~/notes")).toBe("mine");
  expect((await ws.exec("cat ~/notes")).stdout).toBe("mine");
  expect(await ruleOf(ws.readFile("~/private"))).toBe("secret.file");
  for (const path of ["~/kept", "state/trust/a.json", "~/.local/state/asw/trust/a.json", "~/.config/asw/policy.json"]) {
    expect(await ruleOf(ws.writeFile(path, "")), path).toBe("path.protected");
  }
  expect(fs.readdirSync(at("home"))).toEqual(["notes"]);
});

it("is closed by `await using`", async () => {
  const ws = await AgentSafeWorkspace.open({ root: makeTree() });
  {
    await using used = ws;
    await used.writeFile("a", "");
  }
  await expect(ws.readFile("a")).rejects.toMatchObject({ code: "ERR_WORKSPACE_CLOSED" });
  expect(fs.existsSync(`${ws.auditFile}.checkpoint`)).toBe(true);
});

it("lets the event loop turn between the signatures of workspaces that close together", async () => {
  let turn = 0;
  const signedIn: number[] = [];
  const audit = { onCheckpoint: () => signedIn.push(turn) };
  const opening = Array.from({ length: 50 }, () => AgentSafeWorkspace.open({ root: makeTree(), audit }));
  const workspaces = await Promise.all(opening);
  const count = () => ++turn && signedIn.length < 50 && setImmediate(count);
  count();
  await Promise.all(workspaces.map((ws) => ws.close()));
  expect(new Set(signedIn).size).toBe(50);
});

it.each([
  [{ polcy: {} }, /Unknown option "polcy".*policy/],
  [{ audit: { fiel: "a" } }, /Unknown option "audit.fiel"/],
  [{ root: undefined }, /root to be a string/],
  [{ stateDir: "" }, /stateDir/],
  [{ env: new Map() }, /env to be a plain object/],
  [{ env: { PORT: 3000 } }, /env.PORT to be a string/],
])("refuses the options %j", async (options, message) => {
  const opening = AgentSafeWorkspace.open({ root: makeTree(), ...options } as WorkspaceOptions);
  await expect(opening).rejects.toThrow(message);
});
