import { spawn } from "node:child_process";
import { once } from "node:events";
import { expect, onTestFinished, test } from "vitest";
import { signalGroup } from "../../src/processes/groups.js";
import { supervise } from "../../src/processes/supervise.js";

// As bubblewrap's child is, early on: named already, deaf to SIGTERM, and still in its parent's group.
test.skipIf(process.platform === "win32")("ends a wrapper whose command has no group of its own yet", async () => {
  const child = spawn("sh", ["-c", 'trap "" TERM; sleep 4 & echo $!; wait'], { detached: true });
  onTestFinished(() => void signalGroup(Number(child.pid), "SIGKILL"));
  const [pid] = await once(child.stdout, "data");
  const ending = await supervise(child, { timeoutMs: 1, signals: [], group: () => Number(pid) });
  expect(ending).toEqual({ exitCode: null, signal: "SIGKILL", timedOut: true, aborted: false });
  // A survivor would have held the pipe open until it was cut.
  expect(child.stdout.readableEnded).toBe(true);
});
