import fs from "node:fs";
import path from "node:path";
import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { editLines, signLog, startWriter } from "../support.js";

it.skipIf(process.platform === "win32")(
  "keeps the key and what it has signed when the state folder moves",
  async () => {
    const home = makeTree();
    const old = path.join(home, "Library/Logs/asw");
    const options = { keyFile: path.join(old, "audit.key") };
    const before = await signLog(3, path.join(old, "logs/honest.jsonl"), options);
    await signLog(3, path.join(old, "logs/cut.jsonl"), options);
    editLines(path.join(old, "logs/cut.jsonl"), (lines) => lines.slice(0, 1));
    fs.rmSync(path.join(old, "logs/cut.jsonl.checkpoint"));

    const asOnMacOs = `
    const { canLock } = await import("${new URL("../../dist/maintenance.js", import.meta.url)}");
    canLock();
    Object.defineProperty(process, "platform", { value: "darwin" });
    const onCheckpoint = (checkpoint, key) => console.log(checkpoint.split("\\n", 2).join(), key);
    for (const name of ["honest", "cut"]) {
      const log = await AuditChain.open(file + "/logs/" + name + ".jsonl", { onCheckpoint });
      await log.append({});
      await log.close().catch((error) => console.log(error.code));
    }`;
    const output = await startWriter(old, asOnMacOs, { launcher: ["env", `HOME=${home}`] }).done;
    expect(fs.realpathSync(old)).toBe(path.join(home, "Library/Application Support/asw"));
    expect(output.split("\n")).toEqual([
      `${before.checkpoint.split("\n")[0]},4 ${before.publicKey}`,
      "AUDIT_CONTRADICTION",
    ]);
  },
);
