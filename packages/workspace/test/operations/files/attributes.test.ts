import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, it, onTestFinished } from "vitest";
import type { AgentSafeWorkspace } from "../../../src/index.js";
import { open } from "../../support.js";

const python = (code: string, path: string) =>
  execFileSync("/usr/bin/python3", ["-c", `import os, struct, sys; path = sys.argv[1]; ${code}`, path], {
    encoding: "utf8",
  });
const attributesOf = (path: string) =>
  python("print(os.stat(path).st_mode, [(n, os.getxattr(path, n)) for n in sorted(os.listxattr(path))])", path);

/** As `setfacl -m u:1234:rw,g::-` stores it. The mode then shows the group with the rights of that user. */
const ACL = `struct.pack("<I" + "HHi" * 5, 2, 1, 6, -1, 2, 6, 1234, 4, 0, -1, 16, 6, -1, 32, 0, -1)`;
const SET_ACL = `os.setxattr(path, "system.posix_acl_access", ${ACL})`;

const CHANGES: Record<string, (ws: AgentSafeWorkspace) => Promise<unknown>> = {
  "a write": (ws) => ws.writeFile("a.txt", "new\n"),
  "an edit": (ws) => ws.editFile("a.txt", [{ oldText: "old", newText: "new" }]),
  "a patch": (ws) => ws.applyPatch("*** Begin Patch\n*** Update File: a.txt\n@@\n-old\n+new\n*** End Patch"),
  "an undo": (ws) => ws.exec("echo new >> a.txt").then(() => ws.undo()),
};

describe.runIf(process.platform === "linux")("a file's ACL and extended attributes", () => {
  it.each(Object.entries(CHANGES))("stay through %s", async (_, change) => {
    const { ws, at } = await open({ "a.txt": "old\n" });
    python(`os.setxattr(path, "user.tag", b"red"); os.setxattr(path, "user.empty", b""); ${SET_ACL}`, at("a.txt"));
    const [before, { ino }] = [attributesOf(at("a.txt")), fs.statSync(at("a.txt"))];
    await change(ws);
    expect(fs.statSync(at("a.txt")).ino).not.toBe(ino);
    expect(attributesOf(at("a.txt"))).toBe(before);
  });

  it("are not taken from its folder, as those of a new file are", async () => {
    const { ws, root, at } = await open({ "a.txt": "old\n" });
    python(`os.setxattr(path, "system.posix_acl_default", ${ACL})`, root);
    const before = attributesOf(at("a.txt"));
    for (const name of ["a.txt", "new.txt"]) await ws.writeFile(name, "new\n");
    expect(attributesOf(at("a.txt"))).toBe(before);
    expect(attributesOf(at("new.txt"))).toContain("posix_acl_access");
  });

  it("go with it to another device", async () => {
    const other = fs.mkdtempSync("/dev/shm/asw-test-");
    onTestFinished(() => fs.rmSync(other, { recursive: true }));
    const { ws, at } = await open({ "a.txt": "old\n" }, { policy: { paths: { writeRoots: [other] } } });
    python(SET_ACL, at("a.txt"));
    const before = attributesOf(at("a.txt"));
    await ws.move("a.txt", `${other}/a.txt`);
    expect(attributesOf(`${other}/a.txt`)).toBe(before);
  });
});
