import { describe, expect, test } from "vitest";
import { onLinux, serve, setUp } from "../support.js";

describe.runIf(onLinux)("notes say what a limit may have done, and name the key", () => {
  test("a program that does without .env in silence is told once, and plain commands never", async () => {
    const { ws, events } = await setUp({ "build.cjs": 'try { require("fs").readFileSync(".e" + "nv") } catch {}' });
    const notes = [];
    for (const command of ["ls", "git status", "node -e 'process.env.A.b'", "node build.cjs", "node build.cjs"]) {
      notes.push((await ws.exec(command)).notes);
    }
    const note = [expect.stringMatching(/^"\.env" was hidden.*secrets\.passFiles/)];
    expect(notes).toEqual([undefined, undefined, undefined, note, undefined]);
    expect(events().filter((event) => event.notes)).toMatchObject([{ type: "outcome", notes: note }]);
  });

  test("npm that cannot see its .npmrc", async () => {
    const { ws } = await setUp({ ".npmrc": "_authToken=decoy\n" }, { onAsk: async () => true });
    const { notes } = await ws.exec("npm config get fund");
    expect(notes).toEqual([expect.stringMatching(/\.npmrc.*secrets\.passFiles/)]);
  });

  test("a failure that shows is explained each time", async () => {
    const { hidden } = await setUp(
      { "keys/server.key": "", "yarn.lock": "" },
      { policy: { paths: { protect: ["*.lock"] } } },
    );
    await hidden("true");
    for (const [code, note] of [
      ["cat keys/server.key", /"keys\/server\.key" was hidden.*secrets\.passFiles/],
      ["echo x > yarn.lock", /"yarn\.lock" was read-only.*paths\.protect/],
      ["git tag x", /"\.git" was read-only.*itself runs git/],
      ["mkdir /elsewhere", /paths\.writeRoots/],
      ["sleep 100 >/dev/null 2>&1 &", /background/],
    ] as const) {
      expect([code, (await hidden(code)).notes]).toEqual([code, [expect.stringMatching(note)]]);
    }
  });

  test.each([
    [undefined, /without network.*network\.allow/],
    [{}, /"localhost:PORT" to network\.allow/],
  ])("a service of the machine that is out of reach, with the network key %j", async (network, note) => {
    const { url, requests } = await serve("127.0.0.1");
    const { hidden } = await setUp({}, { policy: { network } });
    expect((await hidden(`curl -sS ${url}`)).notes).toContainEqual(expect.stringMatching(note));
    expect(requests).toEqual([]);
  });

  test("a time-out without network", async () => {
    const { ws } = await setUp({ "wait.cjs": "setInterval(() => {}, 1000)" });
    const { notes } = await ws.exec("node wait.cjs", { timeoutMs: 200 });
    expect(notes).toContainEqual(expect.stringContaining("without network"));
  });
});
