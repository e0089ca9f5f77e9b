import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { HOST_NAMES } from "../../src/hosts/index.js";
import { setupNamed } from "../../src/hosts/setups.js";
import { ASW, asw, testEnv } from "../support.js";

const read = (...parts: string[]) => fs.readFileSync(path.join(...parts), "utf8");
const withHome = (tree = {}) => ({ HOME: makeTree(tree) });

/** Whether the command that `init` installed refuses `cat .env` for a host that was started in `cwd`. */
function refuses(host: string, command: string, cwd: string, env: object, rest = {}) {
  const input = JSON.stringify({ ...setupNamed(host).shellCall("cat .env"), cwd, ...rest });
  const { status, stdout } = spawnSync("sh", ["-c", command], {
    cwd,
    env: testEnv({ ...env }),
    input,
    encoding: "utf8",
  });
  expect(status).toBe(0);
  return stdout.includes("secret.file");
}

function init(args: string[], cwd: string, env: Record<string, string>) {
  const { stdout, stderr } = asw(["init", ...args, "--json"], { cwd, env });
  expect(stderr).toBe("");
  return JSON.parse(stdout);
}

describe("init", () => {
  it.each(HOST_NAMES)("%s: guards the project and no other, and puts no path of this machine into it", (host) => {
    const root = path.join(makeTree({ "Jo's $HOME app/.git/": "", "Jo's $HOME app/src/": "" }), "Jo's $HOME app");
    const env = { HOME: `${makeTree({ "Jo's home/": "" })}/Jo's home` };
    const { command } = init([host], `${root}/src`, env);
    expect(refuses(host, command, `${root}/src`, env)).toBe(true);
    expect(refuses(host, command, makeTree(), env)).toBe(false);
    expect(init([host], root, env)).toMatchObject({ changed: false, config: { state: "kept" } });
    for (const name of fs.readdirSync(root, { recursive: true, encoding: "utf8" })) {
      if (name.endsWith(".json")) expect(read(root, name)).not.toMatch(/asw-test-|asw\.js/);
    }
  });

  it("keeps the hook for as long as a project or --global needs it", () => {
    const [first, second, other, env] = [makeTree(), makeTree(), makeTree(), withHome()];
    const { command, settings } = init(["codex"], first, env);
    const approved = read(settings);
    init(["codex"], second, env);
    init(["codex", "--undo"], first, env);
    expect([first, second].map((cwd) => refuses("codex", command, cwd, env))).toEqual([false, true]);
    init(["codex", "--global"], other, env);
    expect([refuses("codex", command, other, env), fs.readdirSync(other), read(settings)]).toEqual([
      true,
      [],
      approved,
    ]);
    init(["codex", "--global", "--undo"], other, env);
    init(["codex", "--undo"], second, env);
    expect([fs.readdirSync(`${env.HOME}/.codex`), JSON.parse(read(settings))]).toEqual([["hooks.json", "rules"], {}]);
  });

  it("still guards an agent that names a folder outside the project", () => {
    const [cwd, env] = [makeTree(), withHome()];
    expect(refuses("codex", init(["codex"], cwd, env).command, cwd, env, { cwd: makeTree() })).toBe(true);
  });

  it("keeps a named policy for its project alone", () => {
    const [cwd, env] = [makeTree({ "src/": "" }), withHome({ "p.json": '{"commands":{"deny":["ls"]}}' })];
    const { command } = init(["claude", "--policy", `${env.HOME}/p.json`], cwd, env);
    const input = JSON.stringify({ cwd: `${cwd}/src`, tool_name: "Bash", tool_input: { command: "ls .." } });
    expect(spawnSync("sh", ["-c", command], { env: testEnv(env), input, encoding: "utf8" }).stdout).toContain('"deny"');
    expect(fs.existsSync(`${cwd}/asw.config.json`)).toBe(false);
  });

  it.each([
    ["claude", ".claude/settings.json", "PreToolUse"],
    ["codex", ".codex/hooks.json", "PreToolUse"],
    ["gemini", ".gemini/settings.json", "BeforeTool"],
  ])("%s: moves the entries of version 0.1, which work until then", (host, file, event) => {
    const [cwd, other] = [makeTree({ [file]: "" }), makeTree()];
    const line = (flags: string) => `${process.execPath} '${ASW}' hook ${host} ${flags}--resident || exit 2`;
    const settings = (command: string) =>
      JSON.stringify({ mine: 1, hooks: { [event]: [{ matcher: "Bash", hooks: [{ type: "command", command }] }] } });
    const env = withHome({ [file]: settings(line("--preset strict ")) });
    fs.writeFileSync(`${cwd}/${file}`, settings(line(`--project ${cwd} `)));
    expect(refuses(host, line(`--project ${cwd} `), cwd, env)).toBe(true);

    const { command } = init([host], cwd, env);
    for (const text of [read(cwd, file), read(env.HOME, file)]) expect(text).toMatch(/^(?!.*--resident).*"mine"/s);
    expect(refuses(host, command, other, env)).toBe(true);
    expect(JSON.parse(read(env.HOME, `.${host}/asw-projects.json`))).toEqual({
      v: 1,
      projects: { [cwd]: {} },
      everywhere: { preset: "strict" },
    });
  });

  it("leaves a shell prefix of the user's own, and says what that costs", () => {
    const env = withHome({ ".claude/settings.json": '{"env":{"CLAUDE_CODE_SHELL_PREFIX":"/opt/mine"}}' });
    expect(asw(["init", "claude"], { cwd: makeTree(), env }).stderr).toContain("not redacted");
    expect(JSON.parse(read(env.HOME, ".claude/settings.json")).env.CLAUDE_CODE_SHELL_PREFIX).toBe("/opt/mine");
  });

  it("writes a trusted policy with its schema, and changes the preset when told to", () => {
    const cwd = makeTree();
    asw(["init", "claude"], { cwd });
    const config = JSON.parse(read(cwd, "asw.config.json"));
    expect(config.preset).toBe("permissive");
    expect(JSON.parse(read(cwd, config.$schema)).properties.preset.enum).toContain("strict");
    expect(asw(["check", "frobnicate"], { cwd })).toMatchObject({ status: 0, stderr: "" });
    asw(["init", "claude", "--preset", "strict"], { cwd });
    expect(asw(["check", "frobnicate"], { cwd })).toMatchObject({ status: 1, stderr: "" });
    fs.rmSync(path.join(cwd, "asw.config.json"));
    asw(["init", "claude"], { cwd });
    expect(JSON.parse(read(cwd, "asw.config.json")).preset).toBe("strict");
  });

  it("can be undone to the byte, through a link", () => {
    const before = '\ufeff{\r\n\t// mine\r\n\t"model": "opus"\r\n}\r\n';
    const local = '{\n  "permissions": {\n    "ask": [\n      "Bash(git push *)"\n    ]\n  }\n}\n';
    const cwd = makeTree({ ".claude/settings.local.json": local });
    const env = withHome({ "common.json": before, ".claude/settings.json": { link: "../common.json" } });
    fs.chmodSync(`${env.HOME}/common.json`, 0o640);
    init(["claude"], cwd, env);
    expect(read(env.HOME, "common.json")).toContain("hook claude");
    expect(read(cwd, ".claude/settings.local.json")).toContain("Read(**/.env)");
    init(["claude", "--undo"], cwd, env);
    expect([read(env.HOME, "common.json"), read(cwd, ".claude/settings.local.json")]).toEqual([before, local]);
    expect(fs.statSync(`${env.HOME}/common.json`).mode & 0o777).toBe(0o640);
  });

  it.each([
    [".claude/settings.json", '{"hooks": ', "not valid JSON"],
    [".claude/settings.json", Buffer.from("\ufeff{}", "utf16le"), "UTF-8"],
    [".claude/settings.json", '{\n"a": [1, 2],\n// last\n}', "line 2 has a comma after the last item"],
    ["asw.config.json", '{"presett": "strict"}', "presett"],
  ])("touches nothing if %s is broken", (file, content, cause) => {
    const cwd = makeTree({ [file]: content });
    const listing = fs.readdirSync(cwd, { recursive: true });
    expect(asw(["init", "claude"], { cwd })).toMatchObject({ status: 2, stderr: expect.stringContaining(cause) });
    expect(fs.readdirSync(cwd, { recursive: true })).toEqual(listing);
    expect(fs.readFileSync(path.join(cwd, file))).toEqual(Buffer.from(content));
  });

  it("does not write its schema through a link", () => {
    const cwd = makeTree({ precious: "mine", "asw.schema.json": { link: "precious" } });
    expect(asw(["init", "claude"], { cwd }).status).toBe(0);
    expect(read(cwd, "precious")).toBe("mine");
  });

  it.each(["init claude", "init claude --undo", "trust"])("refuses `%s` to an agent", (line) => {
    const cwd = makeTree({ "asw.config.json": "{}" });
    const refusal = { status: 2, stderr: expect.stringContaining("An agent cannot") };
    expect(asw(line.split(" "), { cwd, env: { ASW_GUARDED: "1" } })).toMatchObject(refusal);
    expect(fs.readdirSync(cwd)).toEqual(["asw.config.json"]);
  });
});

describe("trust", () => {
  const LOOSE = '{\n"preset": "permissive"\n}\n';
  const warning = expect.stringContaining("asw trust");

  it("lets only an accepted policy count", () => {
    const cwd = makeTree({ "asw.config.json": LOOSE });
    const config = path.join(cwd, "asw.config.json");
    const check = (...flags: string[]) => asw(["check", "frobnicate", ...flags], { cwd });
    expect(check()).toMatchObject({ status: 3, stderr: warning });
    expect(check("--policy", config)).toMatchObject({ status: 0, stderr: "" });
    asw(["trust"], { cwd });
    fs.writeFileSync(config, `\ufeff${LOOSE.replaceAll("\n", "\r\n")}`);
    expect(check()).toMatchObject({ status: 0, stderr: "" });

    fs.writeFileSync(config, '{"preset":"strict"}');
    asw(["trust"], { cwd });
    fs.writeFileSync(config, LOOSE);
    expect(check()).toMatchObject({ status: 1, stderr: warning });
    fs.rmSync(config);
    expect(check()).toMatchObject({ status: 1, stderr: warning });
    asw(["trust", "--revoke"], { cwd });
    expect(check()).toMatchObject({ status: 3, stderr: "" });
  });

  it("warns inside the host's protocol, and ignores a nested policy", () => {
    const root = makeTree({ "asw.config.json": '{"preset":"strict"}', "sub/asw.config.json": LOOSE, "sub/.git/": "" });
    asw(["trust", root]);
    const hook = (command: string) => {
      const input = JSON.stringify({ cwd: `${root}/sub`, tool_name: "Bash", tool_input: { command } });
      return JSON.parse(asw(["hook", "claude"], { input }).stdout);
    };
    expect(hook("ls ..")).toEqual({ systemMessage: warning });
    expect(hook("frobnicate")).toMatchObject({
      systemMessage: warning,
      hookSpecificOutput: { permissionDecision: "deny" },
    });
  });

  it("opens a version 1 record, and refuses a damaged one", () => {
    const [cwd, XDG_STATE_HOME] = [makeTree({ "asw.config.json": "{}" }), makeTree()];
    const options = { cwd, env: { XDG_STATE_HOME } };
    asw(["trust"], options);
    const folder = path.join(XDG_STATE_HOME, "asw/trust");
    const record = path.join(folder, fs.readdirSync(folder).join());
    fs.writeFileSync(
      record,
      JSON.stringify({ v: 1, root: cwd, fingerprint: "", policy: { commands: { deny: ["ls"] } } }),
    );
    expect(asw(["check", "ls"], options).status).toBe(1);
    fs.writeFileSync(record, "{");
    expect(asw(["check", "ls"], options)).toMatchObject({ status: 2, stderr: warning });
  });
});
