import { execFileSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import { describe, expect, it } from "vitest";
import { makeTree } from "#testing";

const BUILT = new URL("../../dist/files.js", import.meta.url).href;
const [OLD, NEW] = ["Library/Logs/asw", "Library/Application Support/asw"];

/** In a process of its own, since the home folder is read once. */
function stateFolderOn(platform: string, home: string) {
  const script = `const { stateFolder } = await import("${BUILT}");
    Object.defineProperty(process, "platform", { value: "${platform}" });
    console.log(stateFolder());`;
  const output = execFileSync(process.execPath, ["--input-type=module", "-e", script], { env: { HOME: home } });
  return path.relative(home, output.toString().trim());
}

describe.skipIf(process.platform === "win32")("the state folder", () => {
  it("stays where it was on Linux", () => {
    expect(stateFolderOn("linux", makeTree())).toBe(".local/state/asw");
  });

  it("moves out of ~/Library/Logs on macOS, and outlasts a cleaner", () => {
    const home = makeTree({ [`${OLD}/audit.key`]: "key", [`${OLD}/trust/a.json`]: "policy" });
    expect(stateFolderOn("darwin", home)).toBe(NEW);
    expect(fs.readFileSync(path.join(home, OLD, "audit.key"), "utf8")).toBe("key");
    fs.rmSync(path.join(home, "Library/Logs"), { recursive: true });
    expect(stateFolderOn("darwin", home)).toBe(NEW);
    expect(fs.readdirSync(path.join(home, NEW), { recursive: true })).toEqual(["audit.key", "trust", "trust/a.json"]);
  });

  it("is not replaced by an old folder that turns up later", () => {
    const home = makeTree({ [`${OLD}/audit.key`]: "planted", [`${NEW}/audit.key`]: "key" });
    expect(fs.readFileSync(path.join(home, stateFolderOn("darwin", home), "audit.key"), "utf8")).toBe("key");
  });

  it("stays in use where it cannot be moved", () => {
    const home = makeTree({ [`${OLD}/audit.key`]: "key", "Library/Application Support": "a file" });
    expect(stateFolderOn("darwin", home)).toBe(OLD);
  });
});
