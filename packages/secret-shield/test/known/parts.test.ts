import { expect, it } from "vitest";
import { SecretShield } from "../../src/index.js";
import { made } from "../samples.js";

const MASK = "[REDACTED:known-value]";

it.each(["<a40>", "<h32>", "<b43>=", "<l24>", "acme_live_<a32>"])(
  "masks any part of %s that stands alone",
  (template) => {
    const value = made(template);
    const shield = new SecretShield({ values: [value] });
    for (let start = Math.max(0, value.lastIndexOf("_")); start < value.length - 8; start++) {
      for (const length of [8, 12, 20]) {
        const pad = " ".repeat(start % 5);
        expect(shield.redact(`${pad}got: ${value.slice(start, start + length)} …`)).toBe(`${pad}got: ${MASK} …`);
      }
    }
  },
);

it.each([made("sk-ant-api03-<a60>"), made("<h64>"), "correct-horse-battery-staple", "correct horse battery staple"])(
  "masks the first 20 characters of %s, whatever follows them",
  (value) => {
    const shield = new SecretShield({ values: [value] });
    for (const after of ["", "...", "\n", "ZZZ"]) expect(shield.redact(value.slice(0, 20) + after)).toBe(MASK + after);
  },
);

it.each([
  ["sk-ant-api03-<a60>", "Keys start with sk-ant-api03- or sk-ant-api03-..."],
  ["django-insecure-<a40>", 'if key.startswith("django-insecure-"):'],
  ["<a16>_production", "NODE_ENV=production, db_production"],
  ["my-shop-backend-secret", "name: my-shop-backend"],
  ["MySuperSecretPassword2024", "Password SecretPassword"],
  [`postgres://app:${"<a16>"}@db.internal.test:5432/shop`, "postgres://app:x@db.internal.test:5432/shop"],
  ["eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9.eyJ<a40>.<a43>", "eyJhbGciOiJIUzI1NiIsInR5cCI6IkpXVCJ9..."],
  ["a1b2c3d4e5<h30>", "commit ffa1b2c3d4e5zz"],
])("leaves what is public in %s", (template, text) => {
  expect(new SecretShield({ values: [made(template)] }).redact(text)).toBe(text);
});

it("masks a part that a stream splits, and a value that repeats itself", () => {
  const value = made("<a40>");
  const repeating = "x7Kq".repeat(2000);
  const shield = new SecretShield({ values: [value, repeating] });
  const redactor = shield.createRedactor();
  const first = redactor.write(value.slice(0, 6)) + redactor.flush();
  expect(first + redactor.write(`${value.slice(6, 20)}\n`) + redactor.end()).toBe(`${MASK}\n`);
  expect(shield.redact(`a ${repeating.repeat(50)} b`).replaceAll(MASK, "")).toBe("a  b");
});
