// Each state of the log and the state folder is found by `asw doctor`, and the remedy that it names works in one step.
import { spawn, spawnSync } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { AuditChain } from "@asw/workspace";
import { describe, expect, it, onTestFinished } from "vitest";
import { makeTree } from "#testing";
import { ASW, testEnv } from "../../support.js";

function usedProject(launcher: string[] = []) {
  const root = makeTree({ ".git/": "", "a.txt": "" });
  const state = makeTree();
  const bin = makeTree({ asw: `#!/bin/sh\nexec "${process.execPath}" "${ASW}" "$@"\n` });
  fs.chmodSync(path.join(bin, "asw"), 0o755);
  const env = testEnv({ HOME: makeTree(), XDG_STATE_HOME: state, PATH: `${bin}:${process.env.PATH}` });
  const sh = (line: string) => {
    const [program = "", ...args] = [...launcher, "sh", "-c", line];
    const { status, stdout, stderr } = spawnSync(program, args, { cwd: root, env, encoding: "utf8" });
    return { status, stdout, output: stdout + stderr };
  };
  expect(sh("asw init claude && asw exec true")).toMatchObject({ status: 0 });
  const name = fs.readdirSync(path.join(state, "asw/logs")).find((each) => each.endsWith(".jsonl"));
  const problems = () => {
    const { status, stdout } = sh("asw doctor --json");
    const found: string[] = JSON.parse(stdout).problems;
    expect(status).toBe(found.length > 0 ? 1 : 0);
    return found;
  };
  const expectRepairBy = (remedy: string) => {
    expect(sh(remedy)).toMatchObject({ status: 0 });
    expect(sh("asw exec true")).toMatchObject({ status: 0, output: "" });
    expect(problems()).toEqual([]);
  };
  return { log: path.join(state, "asw/logs", `${name}`), state, sh, problems, expectRepairBy };
}

const commandIn = (message = "") => /`([^`]+)`/.exec(message)?.[1] ?? "false";

describe.skipIf(process.platform !== "linux")("asw doctor", () => {
  it.each<[string, (log: string, state: string) => unknown, RegExp]>([
    [
      "an edited line",
      (log) => fs.writeFileSync(log, fs.readFileSync(log, "utf8").replace("true", "TRUE")),
      /Line 1 was altered/,
    ],
    ["a garbage last line", (log) => fs.appendFileSync(log, "junk\n"), /Line 3 is not an audit record/],
    ["a deleted log", (log) => fs.rmSync(log), /deleted/],
    ["an empty key", (_log, state) => fs.truncateSync(path.join(state, "asw/audit.key")), /does not hold/],
  ])("finds %s", (_name, damage, message) => {
    const { log, state, problems, expectRepairBy } = usedProject();
    damage(log, state);
    const found = problems();
    expect(found).toEqual([expect.stringMatching(message)]);
    expectRepairBy(commandIn(found[0]));
  });

  it("finds a full disk, as a blocked call does", () => {
    const { state, sh } = usedProject();
    const steps = `asw init claude; head -c 999999 /dev/zero > ${state}/filler; asw doctor; echo doctor $?; asw exec true; echo exec $?;
      rm ${state}/filler; asw exec true; echo exec $?; asw doctor > /dev/null; echo doctor $?`;
    const { output } = sh(`bwrap --dev-bind / / --size 262144 --tmpfs ${state} sh -c '${steps}' 2>&1`);
    expect(output).toMatch(
      /problem: .*Free some space.*\ndoctor 1\n.*Free some space.*\nexec [12]\n.*exec 0\ndoctor 0\n$/s,
    );
  });

  it("finds files that the user cannot write, such as root's, as a blocked call does", () => {
    // Without capabilities even root is held to a file's mode, and the owner's is the only one that a test can set.
    const { log, sh, problems, expectRepairBy } = usedProject(["bwrap", "--dev-bind", "/", "/", "--cap-drop", "ALL"]);
    for (const file of [log, `${log}.lock`]) fs.chmodSync(file, 0);
    const found = problems();
    expect(found).toEqual([expect.stringMatching(/EACCES.*sudo chown -R/)]);
    expect(sh("asw exec true").output).toContain(commandIn(found[0]));
    expectRepairBy(commandIn(found[0]).replace("sudo ", ""));
  });

  it("names a stopped process that holds the lock, as a blocked call does", async () => {
    const { log, sh, problems, expectRepairBy } = usedProject();
    const script = `const fs = require("fs");
      require("fs-native-extensions").tryLock(fs.openSync(process.argv[1], "a+"));
      fs.writeSync(1, "locked");
      process.kill(process.pid, "SIGSTOP");`;
    const holder = spawn(process.execPath, ["-e", script, `${log}.lock`], { cwd: path.dirname(ASW) });
    onTestFinished(() => void holder.kill("SIGKILL"));
    await once(holder.stdout, "data");
    const remedy = `kill -CONT ${holder.pid}`;
    expect(problems().map(commandIn)).toEqual([remedy]);
    const call = JSON.stringify({ hook_event_name: "PreToolUse", tool_name: "Bash", tool_input: { command: "ls" } });
    expect(sh(`echo '${call}' | asw hook claude --root . --deadline 60000`).output).toContain(remedy);
    expectRepairBy(remedy);
  });
});

describe.skipIf(process.platform === "win32")("a project's log", () => {
  it("is repaired by the command that a blocked call names, which an agent cannot run", () => {
    const { log, sh, expectRepairBy } = usedProject();
    fs.appendFileSync(log, "junk\n");
    const remedy = commandIn(sh("asw exec true").output);
    expect(sh(`ASW_GUARDED=1 ${remedy}`)).toMatchObject({
      status: 2,
      output: expect.stringMatching("An agent cannot"),
    });
    expectRepairBy(remedy);
    expect(sh("asw audit verify")).toMatchObject({
      status: 1,
      output: expect.stringMatching(/break: .*\n.*--part 2-/),
    });
    expect(sh("asw audit verify --part 2-").status).toBe(0);
    expect(sh("asw audit show")).toMatchObject({ status: 0, output: expect.stringMatching(/1:1 .*\n +2:0 .*a break/) });
  });

  it("rotates by itself at 32 MiB", async () => {
    const { log, sh } = usedProject();
    const filler = await AuditChain.open(log);
    for (let index = 0; index < 34; index++) await filler.append({ filler: "x".repeat(1_000_000) });
    await filler.close();
    expect(sh("asw exec true")).toMatchObject({ status: 0, output: "" });
    expect(sh("asw audit verify").output).toMatch("39 events in 2 parts is intact. A signed checkpoint covers all");
  });
});
