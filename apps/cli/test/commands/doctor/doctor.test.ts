import fs from "node:fs";
import path from "node:path";
import { expect, it, onTestFinished } from "vitest";
import { makeTree } from "#testing";
import { ASW, asw, stubs } from "../../support.js";

function setUp(host?: string) {
  const [root, HOME] = [makeTree({ ".git/": "", "src/": "" }), makeTree()];
  const env = { HOME, XDG_STATE_HOME: makeTree() };
  if (host) asw(["init", host], { cwd: root, env });
  const at = (file: string) => (file.startsWith("~") ? HOME + file.slice(1) : path.join(root, file));
  return {
    root,
    HOME,
    write(file: string, text: string) {
      fs.mkdirSync(path.dirname(at(file)), { recursive: true });
      fs.writeFileSync(at(file), text);
    },
    replace: (file: string, old: string, text: string) =>
      fs.writeFileSync(at(file), fs.readFileSync(at(file), "utf8").replaceAll(old, text)),
    remove: (file: string) => fs.rmSync(at(file)),
    doctor(cwd = root, more = {}) {
      const { status, stdout } = asw(["doctor", "--json"], { cwd, env: { ...env, ...more } });
      return { status, ...JSON.parse(stdout) };
    },
  };
}

const installed = new Map<string, ReturnType<typeof setUp>>();

/** One installation for each host, whose files are put back after each test. */
function setUpOnce(host: string) {
  const scene = installed.get(host) ?? setUp(host);
  installed.set(host, scene);
  for (const folder of [scene.root, scene.HOME]) {
    const copy = makeTree();
    fs.cpSync(folder, copy, { recursive: true, verbatimSymlinks: true });
    onTestFinished(() => {
      fs.rmSync(folder, { recursive: true });
      fs.renameSync(copy, folder);
    });
  }
  return scene;
}

it.each(["claude", "gemini", "copilot", "opencode", "cursor"])(
  "finds %s guarded in a subfolder, and logs nothing",
  (host) => {
    const { root, doctor } = setUpOnce(host);
    const { status, problems, hooks, log } = doctor(`${root}/src`);
    expect({ status, problems }).toEqual({ status: 0, problems: [] });
    expect(hooks.filter(({ guarded }: { guarded: boolean }) => guarded)).toMatchObject([{ host }]);
    expect(fs.existsSync(log) ? fs.readFileSync(log, "utf8") : "").toBe("");
  },
);

it("exits with 1 in a folder that the hook leaves alone", () => {
  const problems = [expect.stringContaining("unguarded")];
  expect(setUpOnce("claude").doctor(makeTree())).toMatchObject({ status: 1, problems });
});

it.each<[string, string, (scene: ReturnType<typeof setUp>) => void]>([
  ["claude", "disableAllHooks", (s) => s.write(".claude/settings.json", '{"disableAllHooks":true}')],
  ["claude", "which is gone", (s) => s.remove("~/.claude/asw.sh")],
  ["claude", "PreToolUse of Read", (s) => s.replace("~/.claude/settings.json", "|Read|", "|")],
  ["claude", "test call pass", (s) => s.replace("~/.claude/settings.json", " || exit 2", " > /dev/null")],
  ["claude", "is gone from", (s) => s.write("~/.claude/settings.json", "{}")],
  ["claude", "asw-shell is gone", (s) => s.remove("~/.claude/asw-shell")],
  ["claude", "list of guarded projects", (s) => s.write("~/.claude/asw-projects.json", "{")],
  ["claude", "comment on line 1", (s) => s.replace("~/.claude/settings.json", '{\n  "hooks"', '{ // mine\n  "hooks"')],
  ["claude", "comma after the last item", (s) => s.replace("~/.claude/settings.json", '"block"', '"block",')],
  ["claude", "calls may run unjudged", (s) => s.replace("~/.claude/settings.json", " || exit 2", " ; exit 1")],
  ["codex", "not approved yet", () => {}],
  ["codex", "features.hooks", (s) => s.write("~/.codex/config.toml", "\ufeff[features]\r\nhooks = false\r\n")],
  ["codex", "Cannot use", (s) => s.write("~/.codex/config.toml", "[")],
  ["gemini", "hooksConfig.enabled", (s) => s.write("~/.gemini/settings.json", '{"hooksConfig":{"enabled":false}}')],
  ["gemini", "test call pass", (s) => s.remove("~/.gemini/extensions/asw/hook.sh")],
  [
    "gemini",
    "extension is disabled",
    (s) => s.write("~/.gemini/extensions/extension-enablement.json", `{"asw":{"overrides":["!${s.root}/*"]}}`),
  ],
  ["copilot", "disableAllHooks", (s) => s.write("~/.copilot/settings.json", '{"disableAllHooks":true}')],
  ["opencode", "may not load", (s) => s.replace("~/.config/opencode/plugins/asw.js", "import {", "imprt {")],
])("%s: reports %s", (host, cause, damage) => {
  const scene = setUpOnce(host);
  damage(scene);
  expect(scene.doctor()).toMatchObject({ status: 1, problems: [expect.stringContaining(cause)] });
});

it("knows that a hook of version 0.1 does not load in a subfolder, and runs nothing that a project supplies", () => {
  const { root, write, doctor } = setUp();
  const command = `${process.execPath} '${ASW}' hook claude || exit 2; touch ran`;
  write(".claude/settings.json", JSON.stringify({ hooks: { PreToolUse: [{ hooks: [{ command }] }] } }));
  expect(doctor()).toMatchObject({
    status: 0,
    warnings: [expect.stringContaining("earlier version"), expect.stringContaining("not confined")],
  });
  expect(doctor(`${root}/src`)).toMatchObject({ status: 1, problems: [expect.stringContaining("started here")] });
  expect(fs.existsSync(`${root}/ran`)).toBe(false);
});

it("reports the byte order mark for which Codex skips its hooks", () => {
  const { replace, doctor } = setUpOnce("codex");
  replace("~/.codex/hooks.json", '{\n  "hooks"', '\ufeff{\n  "hooks"');
  expect(doctor().problems).toContainEqual(expect.stringContaining("byte order mark"));
});

it.each([
  ["claude", "2.1.99 (Claude Code)", "2.1.99", { status: 0, warnings: [expect.stringContaining("older than")] }],
  ["claude", "10.0.0 (Claude Code)", "10.0.0", { status: 0, warnings: [] }],
  [
    "codex",
    "codex-cli 0.153.4",
    "0.153.4",
    { problems: expect.arrayContaining([expect.stringContaining("which folder")]) },
  ],
])("checks the version of %s: %s", (host, printed, version, expected) => {
  const { root, doctor, write } = setUpOnce(host);
  write(`bin/${host}`, "#!/bin/sh\necho 9.9.9\n");
  fs.chmodSync(`${root}/bin/${host}`, 0o755);
  const found = doctor(root, { PATH: `${root}/bin:${stubs({ [host]: printed })}:${process.env.PATH}` });
  expect(found).toMatchObject(expected);
  expect(found.hooks).toContainEqual(expect.objectContaining({ host, version }));
});
