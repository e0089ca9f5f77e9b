import fs from "node:fs";
import path from "node:path";
import { pathToFileURL } from "node:url";
import { checkPackage, createPackageFromTarballData, type Problem } from "@arethetypeswrong/core";
import { publint } from "publint";
import { beforeAll, describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { compile, foldersIn, manifestOf, projectFiles, ROOT, run } from "../../testing/repository.js";

const SLOW = 900_000;
const PACKAGES = foldersIn("packages").map((folder) => path.basename(folder));
const GUARDS = {
  "path-guard": 'new api.PathGuard({ root: "." }).check("../x", "read").verdict === "deny"',
  "secret-shield": 'api.isSecretFile(".env")',
  "symlink-barrier": '(await (await api.openRoot(".")).readFile("package.json")).length > 0',
  "command-policy": 'new api.CommandPolicyEngine().evaluate("sudo ls").verdict === "deny"',
  "audit-chain": 'await (await api.AuditChain.open("log")).close().then(async () => (await api.verifyChain("log")).ok)',
};

function install(specs: string[]): string {
  const project = makeTree({ "package.json": '{ "type": "module" }', ".env": "" });
  run(project, ["npm", "install", "--prefer-offline", "--no-audit", "--no-fund", ...specs]);
  return project;
}

function compileAndRun(project: string, code: string): string {
  fs.writeFileSync(path.join(project, "use.ts"), code);
  compile(project, ["use.ts"]);
  return run(project, [process.execPath, "use.js"]).trim();
}

function expectWorkspace(project: string, name: string) {
  const code = `import { AgentSafeWorkspace } from "${name}";
    const ws = await AgentSafeWorkspace.open({ root: "." });
    // @ts-expect-error The types must have come through every package.
    const mistyped: number = ws.check({ kind: "read", path: "a" }).verdict;
    console.log(ws.check({ kind: "exec", command: "cat .env" }).rule, (await ws.exec("echo hello")).stdout);
    await ws.close();`;
  expect(compileAndRun(project, code)).toBe("secret.file hello");
}

function expectCommand(project: string) {
  const asw = path.join(project, "node_modules/.bin/asw");
  expect(JSON.parse(run(project, [asw, "check", "--json", "git status"]))).toMatchObject({ verdict: "allow" });
  const call = { hook_event_name: "PreToolUse", cwd: project, tool_name: "Bash", tool_input: { command: "ls" } };
  // A hook that cannot load a part of itself, or write its record, objects to everything.
  expect(run(project, [asw, "hook", "claude"], JSON.stringify(call))).toBe("");
  expect(run(project, [asw, "mcp", "--help"])).toContain("--exec");
}

function expectSdkEntry(project: string, workspace: string, cli: string) {
  const code = `import { AgentSafeWorkspace } from "${workspace}";
    import { guardedOptions } from "${cli}/claude-agent-sdk";
    const ws = await AgentSafeWorkspace.open({ root: "." });
    console.log(guardedOptions(ws).settings.hooks.PreToolUse[0].hooks[0].command);
    await ws.close();`;
  expect(run(project, [process.execPath, "--input-type=module", "-e", code])).toContain(" hook claude --workspace ");
  expect(fs.existsSync(path.join(project, "node_modules/@anthropic-ai"))).toBe(false);
}

/** Runs both linters in this process, since each takes longer to load than to check a package. */
async function lint(tarball: string) {
  const bytes = new Uint8Array(fs.readFileSync(tarball));
  const { messages } = await publint({ pack: { tarball: bytes.buffer }, strict: true });
  expect(messages.filter(({ type }) => type === "error")).toEqual([]);
  const analysis = await checkPackage(createPackageFromTarballData(bytes));
  // The packages are ES modules only, so it does not matter what `require` finds.
  const matters = (problem: Problem) =>
    !("resolutionKind" in problem && ["node10", "node16-cjs"].includes(problem.resolutionKind));
  expect(analysis.types ? analysis.problems.filter(matters) : []).toEqual([]);
}

describe("tarballs", { timeout: SLOW }, () => {
  const folder = makeTree();
  const tarball = (name: string) =>
    path.join(folder, fs.readdirSync(folder).find((file) => file.startsWith(`asw-${name}-`)) ?? name);

  beforeAll(() => {
    const pnpm = ["npx", "-y", "--prefer-offline", `${manifestOf(".").packageManager}`];
    run(ROOT, [...pnpm, "--filter", "@asw/*", "pack", "--pack-destination", folder]);
  }, SLOW);

  it.each([...PACKAGES, "cli"])("%s passes publint and attw", (name) => lint(tarball(name)));

  it.each([
    ["a missing file", { exports: "./gone.js" }, /FILE_DOES_NOT_EXIST/],
    ["types that import a missing file", { exports: "./index.js" }, /InternalResolutionError/],
  ])("a package with %s would not pass", async (_, fields, problem) => {
    const broken = makeTree({
      "package/package.json": JSON.stringify({ name: "broken", version: "1.0.0", type: "module", ...fields }),
      "package/index.js": "export {};",
      "package/index.d.ts": 'export * from "./gone.js";',
    });
    run(broken, ["tar", "-czf", "broken.tgz", "package"]);
    const found = await lint(path.join(broken, "broken.tgz")).catch((error) => error.actual);
    expect(JSON.stringify(found)).toMatch(problem);
  });

  it.each(Object.entries(GUARDS))("%s works with core alone", (name, works) => {
    const project = install(["core", name].map(tarball));
    expect(compileAndRun(project, `import * as api from "@asw/${name}"; console.log(${works});`)).toBe("true");
  });

  it("gives the workspace and the command", () => {
    const project = install([...PACKAGES, "cli"].map(tarball));
    expectWorkspace(project, "@asw/workspace");
    expectCommand(project);
    expectSdkEntry(project, "@asw/workspace", "@asw/cli");
  });
});

describe("a git URL", { timeout: SLOW }, () => {
  it("has the packages' dependencies in the root manifest", () => {
    const { dependencies, devDependencies } = manifestOf(".");
    for (const folder of [...foldersIn("packages"), "apps/cli"]) {
      const needed = Object.entries(manifestOf(folder).dependencies ?? {}).filter(
        ([name]) => !name.startsWith("@asw/"),
      );
      expect({ ...devDependencies, ...dependencies }, folder).toMatchObject(Object.fromEntries(needed));
    }
  });

  it("gives the workspace and the command, from the working tree's code", async () => {
    const repository = makeTree();
    for (const file of projectFiles()) fs.cpSync(path.join(ROOT, file), path.join(repository, file));
    const git = ["git", "-c", "user.name=test", "-c", "user.email=test@example.com", "-c", "commit.gpgSign=false"];
    for (const step of ["init", "add .", "commit --no-verify -m test"]) run(repository, [...git, ...step.split(" ")]);

    const project = install([`git+${pathToFileURL(repository)}`]);
    const { name } = manifestOf(".");
    expectWorkspace(project, name);
    expectCommand(project);
    expectSdkEntry(project, name, name);
    run(project, ["tar", "-czf", "installed.tgz", "-C", "node_modules", name]);
    await lint(path.join(project, "installed.tgz"));
  });
});
