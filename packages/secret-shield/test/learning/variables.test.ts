import { describe, expect, it } from "vitest";
import { SecretShield } from "../../src/index.js";
import { made } from "../samples.js";

const MASK = "[REDACTED:known-value]";

describe("learnEnvFile", () => {
  const secrets = ["swordfish", "two words#", made("<a24>"), "p@ss-1x", made("<a16>"), "older-pw1", "retired-pw1"];
  const file = `DB_PASSWORD=older-pw1
DB_PASSWORD=${secrets[0]} # a comment
export APP_SECRET="${secrets[1]}"
ANY_NAME='${secrets[2]}'
DATABASE_URL=postgres://app:p%40ss-1x@db/app
SIGNING_KEY="first line
${secrets[4]}"
# OLD_PASSWORD=retired-pw1
AUTH=true
PORT=3000
HOST=localhost
AUTH_URL=https://login.example.com/v2
NODE_ENV=development
POSTGRES_PASSWORD=postgres
QUEUE_KEY=orders
API_KEY=your-key-here
`;

  it.each<[string, string | Buffer]>([
    ["clean", file],
    ["CRLF and BOM", `\ufeff${file.replaceAll("\n", "\r\n")}`],
    ["bytes with a BOM", Buffer.from(`\ufeff${file}`)],
    ["UTF-16", Buffer.from(`\ufeff${file}`, "utf16le")],
  ])("%s", (_, content) => {
    const shield = new SecretShield();
    shield.learnEnvFile(content);
    expect(secrets.map((secret) => shield.redact(secret))).toEqual(secrets.map(() => MASK));
    const settings = "true 3000 localhost https://login.example.com/v2 development postgres orders your-key-here";
    expect(shield.redact(settings)).toBe(settings);
  });
});

describe("filterEnv", () => {
  const ordinary = {
    PATH: "/usr/bin:/bin",
    PWD: "/",
    GIT_AUTHOR_NAME: "Ann",
    GIT_CONFIG_KEY_0: "user.name",
    SSH_AUTH_SOCK: "/tmp/agent.1",
    GITHUB_SHA: made("<h40>"),
    TOKENIZERS_PARALLELISM: "false",
    MAX_THINKING_TOKENS: "100000",
    PASSWORD_STORE_DIR: "store",
    GOOGLE_APPLICATION_CREDENTIALS: "/etc/app/account.json",
    REDIS_URL: "redis://localhost:6379",
  };

  it("withholds secrets by name and by value, and masks them afterwards", () => {
    const secret = { MY_TOKEN: "plain-words", pgpassword: "swordfish", DB_PASS: "1234", X: made("ghp_<a36>") };
    const shield = new SecretShield();
    const env = { ...ordinary, ...secret, DB: "mysql://a:hunter22@db", UNSET: undefined };
    expect(shield.filterEnv(env)).toEqual(ordinary);
    expect(shield.redact("plain-words swordfish hunter22 1234 Ann")).toBe(`${MASK} ${MASK} ${MASK} 1234 Ann`);
  });

  it("passes what passEnv names, and still masks it", () => {
    const shield = new SecretShield({ passEnv: ["NPM_TOKEN", "AWS_*"] });
    const passed = { NPM_TOKEN: "plain-words", AWS_SECRET_ACCESS_KEY: made("<b40>") };
    expect(shield.filterEnv({ ...passed, GH_TOKEN: "other" })).toEqual(passed);
    expect(shield.redact("plain-words")).toBe(MASK);
  });
});
