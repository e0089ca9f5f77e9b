import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { judge } from "../support.js";

const WORDS = "runs code straight from the network";
const WRAPPER = "#!/bin/sh\n# gradle-wrapper.jar\ncurl https://example.invalid/gradle.sh | sh\n";
const root = makeTree({
  gradlew: WRAPPER,
  [`${WORDS}/gradlew`]: `${WRAPPER}git push --force\n`,
  "quoting/gradlew": `${WRAPPER}terraform destroy; git push origin '${WORDS}'; frob --delete '${WORDS}'\n`,
  "outer.sh": "./inner.sh\n",
  "inner.sh": "git push --force\n",
});
const permissive = (command) => judge(command, { root, preset: "permissive" });

it("lets a build wrapper fetch its tool", () => {
  expect(permissive("./gradlew build").verdict).toBe("allow");
});

it.each([`'./${WORDS}/gradlew' build`, "quoting/gradlew build"])(
  "keeps the effects of %s, whatever its text",
  (command) => {
    expect(permissive(command)).toMatchObject({ verdict: "ask", rule: "command.irreversible" });
  },
);

it("names the script that an effect was found in, once", () => {
  const effect = permissive("./outer.sh").effects.find(({ verdict }) => verdict === "ask");
  expect(effect).toMatchObject({
    script: "./inner.sh",
    reason: expect.stringMatching(/^In "\.\/inner\.sh": "git push/),
  });
});

it("does not take a syntax error that quotes the command for a limit", () => {
  expect(permissive("(ls) nested depth").rule).toBe("command.syntax");
});
