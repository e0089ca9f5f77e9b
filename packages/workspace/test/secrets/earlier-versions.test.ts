import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, it } from "vitest";
import { open, refusal } from "../support.js";

const SECRET = "plumkettle";
const policy = { preset: "permissive", commands: { confine: false } } as const;

/** Both files held a secret in the first commit, and are harmless in the second. */
async function project() {
  const { ws, at } = await open({ ".npmrc": "save-exact=true\n", ".envrc": "use flake\n" }, { policy });
  const git = (...args: string[]) =>
    execFileSync("git", ["-c", "user.name=a", "-c", "user.email=a@b.test", ...args], { cwd: at(".") });
  git("init", "-q");
  for (const [npmrc, envrc] of [
    [`//npm.test/:_authToken=${SECRET}`, `export DB_PASSWORD=${SECRET}`],
    ["save-exact=true", "use flake"],
  ]) {
    fs.writeFileSync(at(".npmrc"), `${npmrc}\n`);
    fs.writeFileSync(at(".envrc"), `${envrc}\n`);
    git("add", ".");
    git("commit", "-qm", "settings");
  }
  return { ws, at };
}

describe("a file with a secret's name that holds none", () => {
  it("can be read, searched and staged, but not changed", async () => {
    const { ws } = await project();
    expect(await ws.readFile(".npmrc")).toBe("save-exact=true\n");
    const { stdout } = await ws.exec("git status -s && git add .envrc && cat .npmrc && grep -r flake .envrc");
    expect(stdout).toBe("save-exact=true\nuse flake\n");
    expect(await refusal(ws.writeFile(".npmrc", "registry=https://other.test"))).toMatchObject({ rule: "secret.file" });
    expect(await refusal(ws.exec("echo x >> .envrc"))).toMatchObject({ rule: "secret.file" });
  });

  it("opens no way to an earlier version that held one", async () => {
    const { ws } = await project();
    for (const command of [
      "show HEAD~1:.npmrc",
      "cat-file -p HEAD~1:.envrc",
      "blame HEAD~1 -- .envrc",
      "archive HEAD~1 .envrc",
      "grep -h DB HEAD~1 -- .envrc",
    ]) {
      expect(await refusal(ws.exec(`git ${command}`)), command).toMatchObject({ rule: "secret.file" });
    }
    for (const command of [
      "git log -p",
      "git diff --no-prefix HEAD~1",
      "git checkout -q HEAD~1 && cat .npmrc .envrc",
    ]) {
      const { stdout } = await ws.exec(command);
      expect(stdout).toContain("[REDACTED:");
      expect(stdout).not.toContain(SECRET);
    }
    expect(await refusal(ws.readFile(".npmrc"))).toMatchObject({ rule: "secret.file" });
  });

  it("does not show in the diff of a step what the file held before", async () => {
    const { ws } = await project();
    await ws.exec("git checkout -q HEAD~1");
    await ws.exec("git checkout -q -");
    const steps = await ws.changes();
    expect(steps).toHaveLength(2);
    for (const { id } of steps) expect(await ws.diff({ step: id })).not.toContain(SECRET);
  });
});
