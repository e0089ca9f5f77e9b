import { execFileSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { SecretShield } from "../../src/index.js";
import { made } from "../samples.js";

const MASK = "[REDACTED:known-value]";
const dump = (command: string, input: string) => execFileSync("sh", ["-c", command], { input, encoding: "utf8" });
const DUMPS =
  `xxd; xxd -u; xxd -g1; xxd -c8; xxd -e; xxd -b; xxd -p; xxd -i; od; od -c; od -a; od -b; od -d; od -x; od -tu1
  ; od -An -tx1; od -An -c; od -Ax -tx1z; od -tx4; od -tx1c; hexdump; hexdump -C; hexdump -c; hexdump -b; xxd | cat -n`
    .split(";")
    .map((command) => command.trim());

/** The same length as the value, and different from it in every byte. */
const otherThan = (value: string) => Array.from(Buffer.from(value), (byte) => (byte === 0x71 ? "r" : "q")).join("");

describe.each(DUMPS)("%s", (command) => {
  const value = made("sk-<a38>");
  const shield = new SecretShield({ values: [value, "hunter22", "pässwört-1x"] });

  it.each([
    ["alone", "", value, ""],
    ["after a name", "API_KEY=", value, "\n"],
    ["from the last byte of a row", "x".repeat(15), value, "\nPORT=3000\nHOST=localhost\nNAME=shop\n"],
    ["that is short", "", "hunter22", "\n"],
    ["that is not ASCII", "a=", command === "od -a" ? "hunter22" : "pässwört-1x", "\n"],
    ["of which only a part is dumped", "", value.slice(0, 20), ""],
  ])("masks a value %s, also in a stream", (_, before, secret, after) => {
    const text = dump(command, before + secret + after);
    const shown = shield.redact(text);
    // Whatever is still shown must not depend on the secret.
    const without = dump(command, before + otherThan(secret) + after);
    const [head = "", ...rest] = shown.split(MASK);
    const tail = rest.pop() ?? "";
    expect(shown).toContain(MASK);
    expect(rest.join("").trim()).toBe("");
    expect(without.slice(0, head.length)).toBe(head);
    expect(without.slice(without.length - tail.length)).toBe(tail);

    for (const size of [1, 7, 64]) {
      const redactor = shield.createRedactor();
      const pieces = text.match(new RegExp(`[^]{1,${size}}`, "g")) ?? [];
      expect(pieces.map((piece) => redactor.write(piece)).join("") + redactor.end()).toBe(shown);
    }
  });

  it("leaves the dump of other text alone", () => {
    const text = dump(command, "An ordinary text, of several rows, that holds no secret.\n");
    expect(shield.redact(text)).toBe(text);
  });
});

describe("dumps", () => {
  const value = made("<a24>");
  const shield = new SecretShield({ values: [value] });
  const bytes = [...Buffer.from(value)];
  const hex = bytes.map((byte) => byte.toString(16));

  it.each([
    ["<Buffer ", hex.join(" "), ">"],
    ["hex: ", hex.join(""), " (24 bytes)"],
    ["[", bytes.join(", "), "]"],
    ["b'\\x", hex.join("\\x"), "'"],
  ])("masks the bytes in %s…", (before, secret, after) => {
    expect(shield.redact(before + secret + after)).toBe(before + MASK + after);
  });

  it("keeps the rows around a secret", () => {
    const rows = dump("xxd", `${"-".repeat(16)}${value}${"-".repeat(24)}`).split("\n");
    expect(shield.redact(rows.join("\n"))).toBe(`${rows[0]}\n00000010: ${MASK}\n${rows[3]}\n`);
  });

  it.each(["xxd", "hexdump -C", "od -c", "od -An -tx1"])("shows nothing of %s when a flush cuts it", (command) => {
    const text = dump(command, `${"-".repeat(12)}${value}\n`);
    for (let cut = 0; cut < text.length; cut++) {
      const redactor = shield.createRedactor();
      const first = redactor.write(text.slice(0, cut)) + redactor.flush();
      expect(first + redactor.write(text.slice(cut)) + redactor.end(), `cut at ${cut}`).toBe(shield.redact(text));
    }
  });
});
