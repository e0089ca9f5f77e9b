// Each fixture holds the files that `asw init HOST` wrote at that commit, with markers for the machine's paths.
import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";
import { setupNamed } from "../../../src/hosts/setups.js";
import { ASW, asw, madeUpToken, testEnv } from "../../support.js";

const FIXTURES = path.join(import.meta.dirname, "../../fixtures");
const INSTALLED = ["0a22390", "2d23b72"].flatMap((commit) =>
  fs.readdirSync(`${FIXTURES}/installed-${commit}`).map((name) => [commit, path.basename(name, ".json")] as const),
);

function restore(commit: string, host: string) {
  const top = makeTree({ "home/": "", "project/.git/": "" });
  const files: Record<string, string> = JSON.parse(
    fs.readFileSync(`${FIXTURES}/installed-${commit}/${host}.json`, "utf8"),
  );
  const lines = new Set<string>();
  for (const [name, template] of Object.entries(files)) {
    const text = template.replaceAll("@NODE@", process.execPath).replaceAll("@ASW@", ASW).replaceAll("@TOP@", top);
    fs.mkdirSync(path.dirname(`${top}/${name}`), { recursive: true });
    fs.writeFileSync(`${top}/${name}`, text, { mode: 0o755 });
    for (const [, line = ""] of text.matchAll(/(?:"command":|"bash":|const COMMAND =) (".*")/g))
      lines.add(JSON.parse(line));
  }
  return {
    top,
    lines: [...lines],
    options: { cwd: `${top}/project`, env: testEnv({ HOME: `${top}/home`, SHELL: "bash" }) },
  };
}

describe.each(INSTALLED)("what %s installed for %s", (commit, host) => {
  it("refuses and allows as before, passes the doctor, and is replaced by init", () => {
    const { top, lines, options } = restore(commit, host);
    const send = (command: string) => {
      const input = JSON.stringify({ ...setupNamed(host).shellCall(command), cwd: options.cwd });
      return spawnSync("sh", ["-c", lines.join()], { ...options, input, encoding: "utf8" });
    };
    expect(lines).toHaveLength(1);
    expect(send("cat .env")).toMatchObject({ status: 0, stdout: expect.stringContaining("secret.file") });
    expect(send("ls")).toMatchObject({ status: 0, stdout: expect.not.stringMatching(/"deny"|"ask"|refusal/) });

    const { problems, warnings } = JSON.parse(asw(["doctor", "--json"], options).stdout);
    // Codex runs no hook until a person has approved it there.
    expect(problems).toHaveLength(host === "codex" ? 1 : 0);
    expect(warnings).toContainEqual(expect.stringContaining("earlier version"));

    expect(asw(["init", host], options).status).toBe(0);
    const names = fs.readdirSync(top, { recursive: true, encoding: "utf8" });
    const files = names.filter((name) => fs.statSync(`${top}/${name}`).isFile());
    const namingAsw = files.filter((name) => fs.readFileSync(`${top}/${name}`, "utf8").includes(ASW));
    expect(namingAsw.map((name) => path.basename(name))).toEqual(["asw.sh"]);
  });
});

it("Claude Code's shell prefix of 2d23b72 still runs and redacts a command", () => {
  const { top, options } = restore("2d23b72", "claude");
  const line = `true && eval 'echo ${madeUpToken()}' < /dev/null && pwd -P >| /dev/null`;
  const { stdout } = spawnSync(`${top}/home/.claude/asw-shell`, [line], { ...options, encoding: "utf8" });
  expect(stdout).toBe("[REDACTED:github-token]\n");
});
