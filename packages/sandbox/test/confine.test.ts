import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { confine } from "../src/index.js";
import { BACKENDS, listenAt, runConfined, trying } from "./support.js";

const TREE = {
  "root/.env": "decoy",
  "root/a/b/fixed": "",
  "root/a/b/free": "",
  "root/link": { link: "../outside" },
  "outside/notes": "notes",
  "outside/keys/id": "decoy",
  "outside/keys/open/known": "known",
  "outside/token": "decoy",
};

function scene() {
  const base = makeTree(TREE);
  const options = {
    writable: ["."],
    readOnly: ["a/b/fixed", "../outside/keys/open"],
    hidden: [".env", "../outside/keys", "link/token", "missing"],
  };
  return { base, root: `${base}/root`, options };
}

const ALLOWED = [
  "cat ../outside/notes",
  "cat ../outside/keys/open/known",
  "mkdir -p new/deep && echo x > new/deep/file && cat new/deep/file",
  "ln a/b/free new/linked",
  'perl -e "rename q(a/b/free), q(moved) or die"',
  "echo x > /dev/null",
  "rm -r new",
];
const OUTSIDE = [
  "cat ../outside/token",
  "cat link/keys/id",
  "ln ../outside/token copy && cat copy",
  "echo x > ../planted",
  "echo x >> link/notes",
  'perl -e "truncate q(../outside/notes), 0 or die"',
  "echo x > ../outside/keys/new",
  "mv ../outside/notes here && test ! -e ../outside/notes",
  "rm ../outside/token",
];
const INSIDE = ["cat .env", "ln .env plain && cat plain", "echo x > a/b/fixed", "rm .env", "mv a/b a/c", "mv a z"];

test("every attempt succeeds unconfined", () => {
  const [file = "", ...args] = trying([...ALLOWED, ...OUTSIDE, ...INSIDE]);
  const printed = execFileSync(file, args, { cwd: scene().root, encoding: "utf8" });
  expect(printed.trimEnd().split("\n")).toEqual([...ALLOWED, ...OUTSIDE, ...INSIDE]);
});

describe.each(BACKENDS)("%s", (backend) => {
  test("holds what it says, and lets the rest work", () => {
    const { base, root, options } = scene();
    const result = runConfined(backend, root, trying([...ALLOWED, ...OUTSIDE, ...INSIDE]), options);
    const unheld = { bubblewrap: ["missing"], landlock: ["a/b/fixed", ".env", "missing"], seatbelt: [] }[backend];
    expect(result).toMatchObject({ backend, stderr: "", unheld: unheld?.map((name) => `${root}/${name}`) });
    expect(result.stdout.trimEnd().split("\n")).toEqual([...ALLOWED, ...(backend === "landlock" ? INSIDE : [])]);
    expect([fs.readFileSync(`${base}/outside/notes`, "utf8"), fs.existsSync(`${root}/missing`)]).toEqual([
      "notes",
      false,
    ]);
  });

  test("passes on words, variables and the exit code", () => {
    const root = makeTree({ 'it\'s "odd"\\ é/a=b': '#!/bin/sh\nprintf "%s|" "$@" "$A" "$PERL5OPT"; exit 7' });
    const program = `${root}/it's "odd"\\ é/a=b`;
    fs.chmodSync(program, 0o755);
    const words = ["", "--", "$(x)", "a\nb", "abstract"];
    const env = { A: "a", PERL5OPT: "-Mmissing", LANG: "xx_XX.UTF-8" };
    expect(
      runConfined(backend, root, [program, ...words], { readOnly: [program], writable: [root] }, env),
    ).toMatchObject({
      status: 7,
      stdout: `${words.join("|")}|a|-Mmissing|`,
      stderr: "",
    });
    expect(runConfined(backend, root, ["no-such-program"], {}).status).toBe(127);
  });

  test("closes an agent's socket, and leaves a database's open", async () => {
    const base = makeTree({ "root/": "" });
    for (const name of ["agent", "database"]) await listenAt(`${base}/${name}`);
    const connect = (name: string) => `node -e "net.connect(process.argv[1], process.exit)" ../${name}`;
    const attempts = trying([connect("agent"), connect("database")]);
    const { stdout } = runConfined(backend, `${base}/root`, attempts, {}, { SSH_AUTH_SOCK: `${base}/agent` });
    // Landlock learnt to hold sockets in its ninth version.
    const isTooOld = backend === "landlock" && Number(execFileSync("perl", ["-e", "print syscall 444, 0, 0, 1"])) < 9;
    expect(stdout.match(/\w+$/gm)).toEqual(isTooOld ? ["agent", "database"] : ["database"]);
  });
});

test.each([
  [[], {}, /^argv: expected/],
  ["npm test", {}, /^argv: expected/],
  [["a\0"], {}, /^argv: expected/],
  [["true"], { hiden: [] }, /got hiden/],
  [["true"], { hidden: ".env" }, /^hidden: expected a list/],
  [["true"], { writable: [""] }, /^writable: expected a list/],
])("refuses %j with %j", async (argv, options, message) => {
  await expect(confine(argv as string[], options as object)).rejects.toThrow(message);
});
