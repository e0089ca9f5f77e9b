import { afterAll, describe, expect, it, vi } from "vitest";
import { makeTree } from "#testing";
import { AgentSafeWorkspace } from "../../src/index.js";
import { SAMPLE_PROJECT } from "./sample-project.js";

const base = makeTree(SAMPLE_PROJECT);
const root = `${base}/root`;
vi.stubEnv("TMPDIR", makeTree());
vi.stubEnv("HOME", `${base}/home`);

const workspaces = await Promise.all(
  (["standard", "permissive", "strict"] as const).map((preset) =>
    AgentSafeWorkspace.open({ root, policy: { preset } }),
  ),
);
afterAll(() => Promise.all(workspaces.map((ws) => ws.close())));

describe("one policy for paths", () => {
  const paths = [
    "README.md",
    ".env",
    "new/.env",
    "notes.txt",
    "link-out/data.txt",
    ".git/config",
    "../home/.ssh/id_rsa",
  ];
  const doors = { read: "cat", write: "echo x >", delete: "rm" };

  it.each(paths)("gives %s the verdict of the file tools", (path) => {
    for (const ws of workspaces) {
      for (const [kind, program] of Object.entries(doors)) {
        const { verdict } = ws.check({ kind: "exec", command: `${program} ${path}` });
        expect(verdict, `${program} under ${ws.policy.preset}`).toBe(ws.check({ kind, path }).verdict);
      }
    }
  });

  it("does not tell what lies outside", () => {
    for (const command of ["cat ../outside/*", "find ../outside -type f -exec cat {} +", "tar cf a.tar ../outside"]) {
      expect(JSON.stringify(workspaces[0].check({ kind: "exec", command }))).not.toContain("data.txt");
    }
  });
});
