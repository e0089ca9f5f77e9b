import { describe, expect, test } from "vitest";
import { githubToken } from "../../support.js";
import { SECRET } from "../support.js";
import { BACKENDS, scene } from "./support.js";

test("a hidden .env is told once in a session, and only to a line that may load it", async () => {
  const { ws, hidden } = await scene();
  const notes = [(await ws.exec("python3 --version")).notes, (await ws.exec("git status")).notes];
  for (const code of ["true", "true", "exit 3"]) notes.push((await hidden(code)).notes);
  const note = [expect.stringMatching(/^"\.env" was hidden.*secrets\.passFiles/)];
  expect(notes).toEqual([undefined, undefined, note, undefined, undefined]);
});

describe.each(BACKENDS)("%s", (backend) => {
  test("a failure on a limit gets one note with the way out, and nothing else gets any", async () => {
    const tree = { ".ssh/id_rsa": SECRET, "project/asw.config.json": "{}", "project/plain.sh": "" };
    const { hidden } = await scene({ backend, tree, env: { GITHUB_TOKEN: githubToken() } });
    await hidden("true");
    const inside = [
      ["cat .env", /^"\.env" was hidden.*secrets\.passFiles/],
      ["touch asw.config.json", /^"asw\.config\.json" was read-only.*protected/],
    ] as const;
    for (const [code, limit] of [
      ["cat ~/.ssh/id_rsa", /\.ssh" was hidden/],
      ["touch ../new", /new" was read-only.*paths\.writeRoots/],
      [`node -e 'fs.mkdirSync(os.homedir() + "/new")'`, /new" was read-only/],
      [": ${GITHUB_TOKEN:?}", /^GITHUB_TOKEN was unset.*secrets\.passEnv/],
      ["echo 'Cannot connect to the Docker daemon'; exit 1", /Docker/],
      ...(backend === "landlock" ? [] : inside),
    ] as const) {
      const { notes } = await hidden(code);
      expect([code, notes]).toEqual([code, [expect.stringMatching(limit)]]);
      expect(notes?.[0]).toMatch(/ASW_UNCONFINED=1\.$/);
    }
    for (const code of ["touch ../new || true", "exit 1", "./plain.sh", "cat ../missing"]) {
      expect([code, (await hidden(code)).notes]).toEqual([code, undefined]);
    }
  });
});
