import { describe, expect, it } from "vitest";
import { placeholder, redact } from "../../src/index.js";
import { made, pem } from "../samples.js";

const KEY = placeholder("private-key");

describe("private keys", () => {
  const lines = pem().split("\n");

  it.each(["PRIVATE KEY", "EC PRIVATE KEY", "OPENSSH PRIVATE KEY", "PGP PRIVATE KEY BLOCK"])("%s", (label) => {
    expect(redact(`a\n${pem(label)}\nb`)).toBe(`a\n${KEY}\nb`);
  });

  it.each<[string, string, string]>([
    ["CRLF", `${lines.join("\r\n")}\r\n`, `${KEY}\r\n`],
    ["head", `${lines.slice(0, 3).join("\n")}\nand so on`, `${KEY}\nand so on`],
    ["head -c", lines.join("\n").slice(0, 110), KEY],
    ["tail", `so:\n${lines.slice(-4).join("\n")}\n`, `so:\n${KEY}\n`],
    ["JSON", JSON.stringify({ a: `${lines.join("\n")}\n`, b: 1 }), `{"a":"${KEY}\\n","b":1}`],
    ["JSON, cut", JSON.stringify({ a: lines.slice(0, 3).join("\n"), b: 1 }), `{"a":"${KEY}","b":1}`],
    ["one line", lines.join(" "), KEY],
    ["YAML", lines.map((line) => `    ${line}`).join("\n"), `    ${KEY}`],
    ["grep -rn", lines.map((line, n) => `a/b.txt:${n}:${line}`).join("\n"), `a/b.txt:0:${KEY}`],
    ["cat -n", lines.map((line, n) => `     ${n}\t${line}`).join("\n"), `     0\t${KEY}`],
    ["diff", lines.map((line) => `+${line}`).join("\n"), `+${KEY}`],
    ["string literals", lines.map((line) => `"${line}\\n"`).join(" +\n"), `"${KEY}\\n"`],
    ["encrypted", lines.toSpliced(1, 0, "Proc-Type: 4,ENCRYPTED", "DEK-Info: AES-128-CBC,00", "").join("\n"), KEY],
    ["PuTTY", made("Private-Lines: 2\n<b64>\n<b20>\nPrivate-MAC: 00"), `${KEY}\nPrivate-MAC: 00`],
  ])("%s", (_, text, expected) => {
    expect(redact(text)).toBe(expected);
  });
});
