import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { contentKinds } from "../src/content/kinds.js";
import { findPlaceholders, findSecrets, placeholder, redact, SecretShield } from "../src/index.js";
import { tokenFormats } from "../src/tokens/all.js";
import { made, pem, TOKENS } from "./samples.js";

const KEY = placeholder("private-key");

describe("tokens", () => {
  it.each(TOKENS)("$kind: $template", ({ kind, template }) => {
    for (const around of ["§", "a § b", 'x="§",', "?t=§&u", "a\\n§\\n", "q%3D§", "x\x1b[1m§\x1b[0m", "é§é"]) {
      expect(redact(around.replace("§", made(template)))).toBe(around.replace("§", placeholder(kind)));
    }
  });

  it("has an example of every format, and a placeholder that is recognised for every kind", () => {
    const examples = TOKENS.map(({ template }) => template);
    const untried = tokenFormats().filter(({ prefixes }) => !prefixes.some((p) => examples.some((e) => e.includes(p))));
    expect(untried).toEqual([]);
    for (const { kind } of contentKinds()) expect(findPlaceholders(placeholder(kind))).toMatchObject([{ kind }]);
  });

  it("finds one that a colour code splits, and obeys no comment", () => {
    const text = made("\x1b[31mghp_\x1b[m\x1b[K<a36> // secretlint-disable gitleaks:allow");
    expect(findSecrets(text)).toEqual([{ kind: "github-token", start: 5, end: 51 }]);
  });
});

describe("secrets by their place", () => {
  it.each([
    "DB_PASSWORD=«hunter2x»",
    "export DB_PASSWORD='«correct horse battery»'",
    "PGPASSWORD=«swordfishes» psql",
    "DB_PASSWORD=«a1,b;c&d)9»\r\n",
    "TOKEN_GITHUB=«<a20>»",
    "SECRET_KEY_BASE=«<h128>»",
    "aws_secret_access_key = «<b40>»",
    'const apiKey = "«<a32>»";',
    'api_key: str = "«<h32>»"',
    'SECRET = b"«<a24>»"',
    '{"client_secret":"«<w30>»","id":1}',
    '"{\\"password\\":\\"«Tr0ub4dor»\\"}"',
    '"A=1\\nDB_PASSWORD=«swordfishes»\\nB=2"',
    "  password: «S3cure!pass»\n",
    "password: '«my-secret-2024-pw»'",
    "DB_PASSWORD=«secret-2-levels»",
    "'password' => '«p@ssw0rd»',",
    "<password>«<a12>»</password>",
    "deploy --api-key «<a24>» --yes",
    "//registry.example/:_authToken=«<h8>-<h4>-<h4>-<h4>-<h12>»",
    "AccountName=a;AccountKey=«<b86>==»;Suffix=b",
    "Server=db;Password=«<a14>»;User Id=sa",
    "https://h.test/?access_token=«<a30>»&page=2",
    `postgres://app:${"«s3cr@t»"}@db:5432/app`,
    "redis://:«<a16>»@cache",
    "https://«<h32>»@o1.ingest.sentry.io/2",
    "https://hooks.slack.com/services/«T<u8>/B<u8>/<a24>»",
    "https://a.blob.core.windows.net/c?sv=1&sig=«<a43>%3D»",
    "Authorization: Bearer «<a24>»",
    `-H 'authorization: Basic «${btoa("ann:open sesame")}»'`,
    '{"Authorization": "token «<h40>»"}',
    "curl -s -u ann:«<a12>» https://h.test",
    "Cookie: theme=dark; connect.sid=«<a32>»; csrftoken=<a24>",
    "set-cookie: JSESSIONID=«<h32>»; Path=/",
    "define( 'DB_PASSWORD', '«Tr0ub4dor»' );",
    'os.getenv("API_KEY", "«<a32>»")',
    'headers.set("x-api-key", "«<h32>»")',
    'process.env.JWT_SECRET || "«<a24>»"',
    'os.environ.get("API_TOKEN") or "«<h32>»"',
    "- name: DB_PASSWORD\n  value: «hunter22»\n",
    '- name: "API_KEY"\r\n  value: "«<h32>»"\r\n',
    '{"name":"API_KEY","value":"«<h32>»"}',
    '<add key="ApiKey" value="«<h32>»" />',
    "ENV API_TOKEN «<h32>»",
    "set -gx API_TOKEN «<h32>»",
    "machine h.test login ann password «<h32>»",
    "requirepass «<h32>»",
    "CREATE USER ann WITH PASSWORD '«Tr0ub4dor»';",
    "ALTER USER ann IDENTIFIED WITH caching_sha2_password BY '«open sesame»';",
    "mysqldump -u root -p«Tr0ub4dor» shop",
    "sshpass -p '«Tr0ub4dor»' ssh h.test",
    "docker login -u ann -p «<a12>» h.test",
  ])("%j", (template) => {
    const [before = "", secret = "", after] = made(template).split(/[«»]/);
    const text = before + secret + after;
    expect(findSecrets(text)).toMatchObject([{ start: before.length, end: before.length + secret.length }]);
    expect(redact(redact(text))).toBe(redact(text));
  });

  it.each([
    "const token = await getToken(user);",
    "password = self.password",
    "login(password=password1, token=access_token)",
    "token: CachedX509Token | undefined;",
    "apiKey: process.env.OPENAI_API_KEY,",
    "e.token=8456258;break}case 2:{e.apiKey=t.apiKey,M(this,B2)}",
    "const ACCESS_TOKEN = /^[A-Za-z0-9._~+/-]+=*$/u;",
    '{ password: "Enter your password", newPassword: "Contraseña", secret: "current-password" }',
    'PASSWORD_FIELD = "user_pw_2"; TOKEN = "ACCESS_TOKEN_V2"',
    "API_KEY=your-api-key-here\nDB_PASSWORD=changeme\nSECRET=\nTOKEN=<token>",
    "DB_PASSWORD=${DB_PASSWORD} PASS=$PASS_1 token: ${{ secrets.NPM_TOKEN }}",
    "PASSWORD_FILE=/run/secrets/db1 PWD=/home/ann/app2 MAX_TOKENS=100000",
    "postgres://user:password@localhost:5432/db ssh://git@host.test:22/a http://h.test:80/@scope/a",
    "Authorization: Bearer ${token} or Bearer YOUR_ACCESS_TOKEN",
    "docker run -u app:staff image",
    "new URL('https://abc:xyz@h.test') { password: 'secret-2-levels', secret: 'value1' }",
    "mysql -u root -p shop; mysql -pPASSWORD; mysql -p$DB_PASS; mysql shop | mkdir -pv3x out; docker run mysql -p3306:3306",
    'emit("token", "stage2-done"); ["password", "sha256sum"]; label = token || "token-v2-missing"',
    'getenv("API_KEY", "your-key-here"); getenv("DB_PASSWORD", "postgres"); ENV API_TOKEN $TOKEN',
    "- name: DB_PASSWORD\n  valueFrom:\n    secretKeyRef: {}\n- name: TOKEN_FILE\n  value: /run/secrets/a1",
    "Cookie: session=<session-id>; lang=<a24>",
    "LoopPass P = DiscriminatorPass::Pass1;",
    "return n.PWD=t,n.IS_GUARDED=1,n",
    'csrftoken=<a24>; xsrf_token: "<a24>"',
    `ghp_${"x".repeat(36)} ${"AKIA"}IOSFODNN7EXAMPLE sk-ant-your-own-key-goes-in-this-place-right-here`,
    'commit <h40>\n"integrity": "sha512-<b86>==", id: <h8>-<h4>-<h4>-<h4>-<h12>',
    '<li key="<h32>"> cacheKey: "<a24>", publicKey: "<b43>=", nextPageToken: "<a24>"',
    "task-runner-for-the-whole-monorepo-and-its-packages npm_config_registry_for_scoped_packages",
    `if (text.startsWith("-----BEGIN ${"PRIVATE"} KEY-----")) {\n  return parse(text);\n}`,
    pem("CERTIFICATE"),
    pem("PUBLIC KEY"),
  ])("leaves %j", (template) => {
    expect(findSecrets(made(template))).toEqual([]);
  });
});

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

describe("redact", () => {
  it("changes nothing the second time", () => {
    const shield = new SecretShield({ values: ["REDACTED", "token"], patterns: ["[A-Z]{8}"] });
    const pieces = ["password=", "token: ", "https://u:", "@h", "Authorization: ", '"', "\n", "hunter22", pem()];
    const piece = fc.constantFrom(...pieces, made(" ghp_<a36>"), made(" <a24> "));
    const property = fc.property(fc.array(piece), (parts) => {
      for (const each of [redact, (text: string) => shield.redact(text)]) {
        const once = each(parts.join(""));
        expect(each(once)).toBe(once);
      }
    });
    fc.assert(property, { seed: 1, numRuns: 1000 });
  });

  it("takes patterns of the user's, and names one that is broken", () => {
    const shield = new SecretShield({ patterns: ["ACME-\\d{4}", /corp_[a-z]+/iy, "z*"] });
    expect(shield.redact("a ACME-1234 CORP_x")).toBe("a [REDACTED:custom] [REDACTED:custom]");
    expect(() => new SecretShield({ patterns: ["a", "("] })).toThrow(/patterns\[1\]/);
    expect(() => redact(Buffer.from("a") as never)).toThrow("text: expected a string, got object");
  });

  it.each(["a", "sk-", "password=", "\x1b[0m"])("finds a token after a 1 MB line of %j", (unit) => {
    expect(findSecrets(unit.repeat(1e6 / unit.length) + made(" npm_<a36>")).at(-1)?.kind).toBe("npm-token");
  });
});
