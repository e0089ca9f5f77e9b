import fc from "fast-check";
import { expect, it } from "vitest";
import { SecretShield } from "../src/index.js";
import { made, pem } from "./samples.js";

const value = made("<a30>");
const shield = new SecretShield({ values: [value, "one\ntwo\nthree"] });

function streamed(text: string, sizes: number[]): string {
  const redactor = shield.createRedactor();
  let shown = "";
  for (let at = 0, turn = 0; at < text.length; turn++) {
    const size = sizes[turn % sizes.length] ?? 1;
    shown += redactor.write(text.slice(at, at + size));
    at += size;
  }
  return shown + redactor.end();
}

it("gives what redact gives, wherever the chunks end", () => {
  const line = fc.constantFrom(
    "an ordinary line",
    "",
    made("x \x1b[31mghp_\x1b[0m<a36>"),
    "DB_PASSWORD=hunter22",
    "- name: DB_PASSWORD\n  value: hunter22",
    "- name: DB_PASSWORD\r\n  value: hunter22",
    pem(),
    pem().replaceAll("\n", "\r\n"),
    pem().replace(/^.*$/gm, "\x1b[32m+$&\x1b[m"),
    pem().slice(0, 200),
    pem().slice(162),
    pem("CERTIFICATE"),
    "one\ntwo\nthree",
    "one\ntwo",
    btoa(`${"Some text. ".repeat(4)}${value}`).replace(/.{76}/g, "$&\n"),
  );
  const sizes = fc.array(fc.integer({ min: 1, max: 200 }), { minLength: 1 });
  const property = fc.property(fc.array(line, { maxLength: 5 }), sizes, (lines, chunkSizes) => {
    expect(streamed(lines.join("\n"), chunkSizes)).toBe(shield.redact(lines.join("\n")));
  });
  fc.assert(property, { seed: 1, numRuns: 500 });
});

it.each(["ready\n", "ok\r\n", "50%\r", made("commit <h40>\n"), "/home/ann/Projects/application/src/components\n"])(
  "does not delay %j",
  (line) => {
    expect(shield.createRedactor().write(line)).toBe(line);
  },
);

it("holds back little of an endless line, and still finds each secret in it", () => {
  expect(shield.createRedactor().write("word ".repeat(100_000)).length).toBeGreaterThan(500_000 - 65_536);
  const text = made(`${"é😀 ".repeat(20)}password="<a20>" npm_<a36> `.repeat(2000));
  expect(streamed(text, [4093])).toBe(shield.redact(text));
});

it("hides all of a key that is longer than what it may hold", () => {
  const text = `${pem().replace("\n", made(`\n${"<b64>\n".repeat(3000)}`))}\nafter\n`;
  expect(streamed(text, [1000])).toBe("[REDACTED:private-key]\nafter\n");
});

it("masks a value that is learnt after it was made", () => {
  const learner = new SecretShield();
  const redactor = learner.createRedactor();
  learner.learn("swordfish");
  expect(redactor.write("swordfish\n")).toBe("[REDACTED:known-value]\n");
});

it.each(["Password: ", "Ok to proceed? (y) ", "Name", ">>> ", "....", "50%", "\x1b[1mChoose\x1b[0m"])(
  "gives up the prompt %j on flush",
  (prompt) => {
    const redactor = shield.createRedactor();
    expect(redactor.write(prompt) + redactor.flush()).toBe(prompt);
    expect(redactor.end()).toBe("");
  },
);

it.each([
  `got ${value} ok`,
  made("got ghp_<a36> ok"),
  "DB_PASSWORD=hunter22 ok",
  'password: "hunter22"',
  "db://app:hunter22@host",
  pem().replace(/^.*\n/, ""),
])("masks all of %j wherever a flush cuts it", (rest) => {
  const start = rest.includes("END") ? `${pem().split("\n")[0]}\n` : "";
  const text = start + rest;
  for (let cut = start.length; cut < text.length; cut++) {
    const redactor = shield.createRedactor();
    const shown =
      redactor.write(text.slice(0, cut)) + redactor.flush() + redactor.write(text.slice(cut)) + redactor.end();
    // The letters that start a token's prefix read as a word, and tell nothing.
    expect(shown.replace(/ gh?p?\[/, " ["), `cut at ${cut}`).toBe(shield.redact(text));
  }
});
