// The fixtures are what version 1 stored. Never regenerate them: every release must open them as they are.
import { spawnSync } from "node:child_process";
import { createHash, generateKeyPairSync } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { verifyChain, verifyProof } from "../../src/index.js";
import { defaultKeyFile } from "../../src/maintenance.js";
import { editLines, eventsOf, newLogPath, rewrite, signLog } from "../support.js";

const fixture = (name: string) => path.join(import.meta.dirname, "../fixtures/v1", name);
const read = (name: string) => fs.readFileSync(fixture(name), "utf8");
const stored = { checkpoint: read("audit.jsonl.checkpoint"), publicKey: read("audit.key.pub") };
const copyOfLog = () => path.join(makeTree({ "audit.jsonl": read("audit.jsonl") }), "audit.jsonl");

describe("what version 1 stored", () => {
  it("verifies and reads whole", async () => {
    expect(await verifyChain(fixture("audit.jsonl"), stored)).toMatchObject({ ok: true, count: 7 });
    const events = await eventsOf(fixture("audit.jsonl"));
    expect(events).toEqual(
      read("audit.jsonl")
        .trimEnd()
        .split("\n")
        .map((line) => JSON.parse(line).event),
    );
    expect(verifyProof(JSON.parse(read("inclusion.json")), stored.publicKey)).toMatchObject({ event: events[2] });
    expect(verifyProof(JSON.parse(read("consistency.json")), stored.publicKey)).toMatchObject({ oldSize: 3, size: 7 });
  });

  it("can be continued and signed, from the signer's stored record", async () => {
    const file = copyOfLog();
    const records = `${defaultKeyFile()}.signed`;
    const id = createHash("sha256").update(file).digest("hex").slice(0, 16);
    fs.mkdirSync(records, { recursive: true });
    fs.writeFileSync(path.join(records, `${id}.json`), read("last-signed.json"));
    const signed = await signLog(2, file);
    expect(signed.checkpoint.split("\n")[0]).toBe(stored.checkpoint.split("\n")[0]);
    for (const options of [stored, signed])
      expect(await verifyChain(file, options)).toMatchObject({ ok: true, count: 9 });
  });

  it("includes keys in the signed-note form", async () => {
    const { d = "", x = "" } = generateKeyPairSync("ed25519").privateKey.export({ format: "jwk" });
    const typed = (key: string) => Buffer.concat([Buffer.of(1), Buffer.from(key, "base64url")]);
    const id = createHash("sha256").update("example.com/log\n").update(typed(x)).digest("hex").slice(0, 8);
    const key = ["PRIVATE", "KEY", "example.com/log", id, typed(d).toString("base64")].join("+");
    const { publicKey } = await signLog(1, newLogPath(), { keyFile: path.join(makeTree({ key }), "key") });
    expect(publicKey).toBe(`example.com/log+${id}+${typed(x).toString("base64")}`);
  });
});

describe("the independent verifier in the description of the format", () => {
  const page = fs.readFileSync(path.join(import.meta.dirname, "../../FORMAT.md"), "utf8");
  const script = path.join(makeTree({ "verify.mjs": page.match(/```js\n(.*?)```/s)?.[1] ?? "" }), "verify.mjs");
  const run = (log: string, checkpoint = fixture("audit.jsonl.checkpoint"), key = fixture("audit.key.pub")) => {
    const { stdout, stderr } = spawnSync(process.execPath, [script, log, checkpoint, key], { encoding: "utf8" });
    return stdout || stderr.match(/^AssertionError.*?: (.*)/m)?.[1];
  };

  it("accepts a stored log and a new one", async () => {
    expect(run(fixture("audit.jsonl"))).toBe("ok: 7 events\n");
    const file = newLogPath();
    await signLog(21, file);
    expect(run(file, `${file}.checkpoint`, `${defaultKeyFile()}.pub`)).toBe("ok: 21 events\n");
    expect(run(file, `${file}.checkpoint`)).toBe("the signature is wrong");
  });

  it.each<[string, (file: string) => void]>([
    ["line 3 is wrong", (file) => editLines(file, (lines) => lines.map((line) => line.replace("deny", "allow")))],
    ["the log was cut or rewritten", (file) => editLines(file, (lines) => lines.slice(0, -1))],
    ["the log was cut or rewritten", (file) => rewrite(file, "deny", "allow")],
  ])("says that %s", (message, attack) => {
    const file = copyOfLog();
    attack(file);
    expect(run(file)).toBe(message);
  });
});
