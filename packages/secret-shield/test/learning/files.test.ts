import { execFileSync } from "node:child_process";
import dotenv from "dotenv";
import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { SecretShield } from "../../src/index.js";
import { made, pem } from "../samples.js";

const ALNUM = "abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ0123456789";
const ALPHABETS = [ALNUM, `${ALNUM}+/`, `${ALNUM}!@#$%^&*`, `${ALNUM}!"#$%&'()*+,-./:;<=>?@[\\]^_\`{|}~`];
const isMasked = (shield: SecretShield, value: string) => /^\[REDACTED:[a-z-]+\]$/.test(shield.redact(value));

function passwords(count: number): string[] {
  const ofAlphabet = (alphabet: string) =>
    fc.string({ unit: fc.constantFrom(...alphabet), minLength: 10, maxLength: 32, size: "max" });
  return fc.sample(fc.oneof(...ALPHABETS.map(ofAlphabet)), { seed: 1, numRuns: count, unbiased: true });
}

function taught(content: string): SecretShield {
  const shield = new SecretShield();
  shield.learnEnvFile(content);
  return shield;
}

/** Each writes a value so that its loader reads it back. */
const DIALECTS: Record<string, (value: string) => string> = {
  "shell, single quotes": (value) => `'${value.replaceAll("'", "'\\''")}'`,
  "shell, double quotes": (value) => `"${value.replace(/[\\"$`]/g, "\\$&")}";`,
  "shell, backslashes": (value) => value.replace(/\W/g, "\\$&"),
  "python-dotenv, single quotes": (value) => `'${value.replace(/[\\']/g, "\\$&")}' # a comment`,
  "python-dotenv, double quotes": (value) => `"${value.replace(/[\\"]/g, "\\$&")}"`,
  "Compose, double quotes": (value) => `"${value.replace(/[\\"]/g, "\\$&").replaceAll("$", "$$$$")}"`,
  "docker --env-file": (value) => value,
};

describe("a password in a .env file", () => {
  it("is masked in 10,000 of 10,000 cases, whichever dialect wrote it", () => {
    const writers = Object.values(DIALECTS);
    const missed = passwords(10_000).flatMap((password, index) => {
      const line = `${["DB_PASSWORD", "API_KEY", "export APP_SECRET"][index % 3]}=${writers[index % writers.length]?.(password)}`;
      return isMasked(taught(line), password) ? [] : [line];
    });
    expect(missed).toEqual([]);
  });

  it("is masked as dotenv reads it", () => {
    const lines = passwords(1000).map((password, index) =>
      `PASSWORD=${["", "'", '"', "`"][index % 4]}`.replace(/=(.?)/, (all, quote) => all + password + quote),
    );
    const missed = lines.filter((line) => {
      const value = dotenv.parse(line).PASSWORD ?? "";
      return value.length >= 8 && !isMasked(taught(line), value);
    });
    expect(missed).toEqual([]);
  });

  it.runIf(process.platform !== "win32")("is masked as bash reads it", () => {
    const file = String.raw`BASE=kq93Lm
A_PASSWORD=ab#kq93Lmzp72Xw
B_PASSWORD="ab\"cd\\ef\$gh12";
C_PASSWORD=${"$"}{UNSET:-fallback-pw1}
D_PASSWORD=Xy7$unset-9Lmzp72
E_PASSWORD="${"$"}{BASE}zp72Xw"
F_PASSWORD='it'\''s-7 long'
`;
    const script = `${file}printf '%s\\n' "$A_PASSWORD" "$B_PASSWORD" "$C_PASSWORD" "$D_PASSWORD" "$E_PASSWORD" "$F_PASSWORD"`;
    const values = execFileSync("bash", ["--norc", "-c", script], { encoding: "utf8" }).trim().split("\n");
    expect(values.map((value) => isMasked(taught(file), value))).toEqual(Array(6).fill(true));
  });

  it.each([
    "%4VxLFhwljmfWdSY",
    "$kq93Lmzp72Xw",
    "a$(b9{{Zq",
    "Zq8xexample7Kp2Lm9Wv4Rt",
    "/ab/cd9ZqX7+Kp2Lm",
    "x7#Q",
    "<k9Zq7xP>",
    "aXbQrTzP",
    "q7xxxxxZ9k",
    "12345ab",
  ])("is masked if it is %s", (value) => {
    expect(isMasked(taught(`DB_PASSWORD='${value}'`), value)).toBe(true);
    if (value.length >= 6 && !value.includes("/"))
      expect(isMasked(taught(`DATABASE_URL='postgres://app:${value}@db/app'`), value)).toBe(true);
  });

  it.each([
    ..."$DB_PASS $db_pass %DB_PASS% <password> [your-token] {{vault_password}} __TOKEN__ sk-xxxxxxxx ******** sk-... changeme your_api_key_here /run/secrets/db_password ./keys/app.pem".split(
      " ",
    ),
    ...[
      "{DB_PASS}",
      "{USER}:$PASS",
      "{DB_PASS:-}",
      "{DB_PASS:?required}",
      "(cat /run/secrets/db)",
      "{{ secrets.TOKEN }}",
    ].map((rest) => `$${rest}`),
    "Bearer $TOKEN",
    "<your password>",
  ])("masks nothing if it is the reference or stand-in %s", (value) => {
    const text = `${value}\nBearer token required cat /run/secrets/db`;
    for (const quote of ["", "'", '"']) expect(taught(`DB_PASSWORD=${quote}${value}${quote}`).redact(text)).toBe(text);
  });

  it("does not grow without end when lines repeat each other", () => {
    const file = Array.from({ length: 60 }, (_, index) => `V${index + 1}=$V${index}$V${index}$V${index}`);
    expect(isMasked(taught(["V0=abc", ...file, "PASSWORD=swordfish"].join("\n")), "swordfish")).toBe(true);
  });
});

describe("learnSecretFile", () => {
  it.each([
    '{"user":"application","clientSecret":"VALUE","port":5432}',
    '{\n  "user": "application",\n  "password": "VALUE",\n  "a": 1\n}',
    "db:\r\n  user: application\r\n  password: VALUE\r\n",
    "[default]\nuser = application\naws_secret_access_key = VALUE\n",
    "//registry.example.com/:_authToken=VALUE\n",
    "machine example.com login application password VALUE\n",
    "localhost:5432:app:application:VALUE\n",
    "<server><username>application</username><password>VALUE</password></server>",
    `https://application:${"VALUE"}@example.com\n`,
    "VALUE\n",
  ])("learns the password in %j", (template) => {
    const shield = new SecretShield();
    shield.learnSecretFile(Buffer.from(template.replace("VALUE", "plum-kettle")));
    expect(shield.redact("plum-kettle application 5432")).toBe("[REDACTED:known-value] application 5432");
  });

  it("learns each line of a key, and a random value under any name", () => {
    const [key, value] = [pem(), made("<a24>")];
    const shield = new SecretShield();
    shield.learnSecretFile(JSON.stringify({ key, other: value }));
    expect([key.split("\n")[3] ?? "", value].map((each) => isMasked(shield, each))).toEqual([true, true]);
  });
});

it("finds a long random value that holds the word example", () => {
  expect(new SecretShield().findSecrets(made('password = "<a12>example<a12>"'))).toHaveLength(1);
});

it.each([
  ["Latin-1", (line: string) => Buffer.from(line, "latin1")],
  ["UTF-16", (line: string) => Buffer.from(`\ufeff${line}`, "utf16le")],
  ["big-endian UTF-16", (line: string) => Buffer.from(`\ufeff${line}`, "utf16le").swap16()],
])("masks a value with accents from a file in %s, as it is read and as a command prints it", (_, saved) => {
  const value = ["Käse", "brötchen"].join("");
  const bytes = saved(`DB_PASSWORD=${value}\r\n`);
  const printed = bytes.toString().replaceAll("\0", "").split("=")[1]?.trim();
  for (const learn of ["learnEnvFile", "learnSecretFile"] as const) {
    const shield = new SecretShield();
    shield[learn](bytes);
    expect(shield.redact(`a ${value} b ${printed} c`)).toBe("a [REDACTED:known-value] b [REDACTED:known-value] c");
  }
});

it("learns both parts of a UTF-16 file to which another shell has added a line", () => {
  const [first, second] = [crypto.randomUUID(), crypto.randomUUID()];
  const shield = new SecretShield();
  shield.learnEnvFile(
    Buffer.concat([Buffer.from(`\ufeffA_KEY=${first}\r\n`, "utf16le"), Buffer.from(`B_KEY=${second}\n`)]),
  );
  expect(shield.redact(`${first} ${second}`)).toBe("[REDACTED:known-value] [REDACTED:known-value]");
});
