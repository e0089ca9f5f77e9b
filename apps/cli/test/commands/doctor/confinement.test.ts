import fs from "node:fs";
import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { asw } from "../../support.js";

function doctor(PATH: string | undefined) {
  const env = { HOME: makeTree(), XDG_STATE_HOME: makeTree(), PATH };
  return JSON.parse(asw(["doctor", "--json"], { cwd: makeTree({ ".git/": "" }), env }).stdout);
}

it.runIf(process.platform === "linux")("names the back end and what it holds, or says that code will ask", () => {
  const blocked = makeTree();
  fs.writeFileSync(`${blocked}/bwrap`, "#!/bin/sh\necho 'setting up uid map' >&2; exit 1", { mode: 0o755 });
  expect(doctor(process.env.PATH).guarantees.confinement).toEqual({
    holds: true,
    backend: "bubblewrap",
    detail: expect.stringMatching(/bubblewrap, which holds writes outside.*network is shared/),
  });
  expect(doctor(`${blocked}:${process.env.PATH}`).guarantees.confinement).toMatchObject({
    backend: "landlock",
    detail: expect.stringMatching(/nothing inside the project.*AppArmor/),
  });
  const { guarantees, warnings } = doctor(makeTree());
  expect(guarantees.confinement.holds).toBe(false);
  expect(warnings).toContainEqual(expect.stringMatching(/^Code asks before it runs.*apt install bubblewrap/));
});
