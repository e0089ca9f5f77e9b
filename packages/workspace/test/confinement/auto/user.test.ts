import { execFileSync, spawnSync } from "node:child_process";
import fs from "node:fs";
import { attempt } from "@asw/core/files";
import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { HIDDEN, onLinux, SECRET } from "../support.js";

const isRoot = process.getuid?.() === 0;
const NOBODY = 65534;
const WITHOUT_USER_NAMESPACES = "bwrap --unshare-user --disable-userns --dev-bind / / --".split(" ");

const program = (setUp: string) => `
import { readFileSync } from "node:fs";
import { AgentSafeWorkspace } from ${JSON.stringify(new URL("../../../dist/index.js", import.meta.url))};
${setUp}
const ws = await AgentSafeWorkspace.open({ root: "." });
const input = 'for each in "touch new" "touch ../new" "cat ../.ssh/id_rsa"; do $each 2>/dev/null && echo "$each"; done';
const { stdout, stderr } = await ws.exec("node hidden.cjs", { input });
await ws.close();
console.log(stdout + stderr + JSON.parse(readFileSync(ws.auditFile, "utf8").split("\\n")[0]).event.backend);`;

/** Loads all code while the checkout can still be read, and then gives up root. */
const AS_NOBODY = `const env = { ...process.env, HOME: process.env.SPARE };
const first = await AgentSafeWorkspace.open({ root: process.env.SPARE, env });
await first.exec("true").finally(() => first.close());
process.setgroups([]), process.setgid(${NOBODY}), process.setuid(${NOBODY});`;

function run({ before = [] as string[], setUp = "", ownedByNobody = false }) {
  const home = makeTree({ ".ssh/id_rsa": SECRET, "project/hidden.cjs": HIDDEN, "bin/": "" });
  if (ownedByNobody) execFileSync("chown", ["-R", `${NOBODY}:${NOBODY}`, home]);
  // The user must be able to start Node, wherever it is installed.
  const node = `${home}/bin/node`;
  if (!attempt(() => [fs.linkSync(process.execPath, node)])) fs.copyFileSync(process.execPath, node);
  const [file = "", ...args] = [...before, node, "--input-type=module"];
  const env = { HOME: home, PATH: `${home}/bin:/usr/bin:/bin`, SPARE: makeTree() };
  const { stdout, stderr } = spawnSync(file, args, {
    cwd: `${home}/project`,
    env,
    input: program(setUp),
    encoding: "utf8",
  });
  return stdout + stderr;
}

describe.runIf(onLinux)("with no setting, code is confined", () => {
  test("for a plain user", () => {
    expect(run(isRoot ? { setUp: AS_NOBODY, ownedByNobody: true } : {})).toBe("touch new\nbubblewrap\n");
  });

  test("on a machine without user namespaces", () => {
    expect(run({ before: WITHOUT_USER_NAMESPACES })).toBe("touch new\nlandlock\n");
  });

  test("for root in another user's project, as in a container", () => {
    expect(run({ ownedByNobody: isRoot })).toBe(`touch new\n${isRoot ? "landlock" : "bubblewrap"}\n`);
  });
});
