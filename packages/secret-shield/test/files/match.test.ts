import { homedir } from "node:os";
import { PolicyError } from "@asw/core";
import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { assertNotSecretFile, isEnvFile, isSecretFile, SecretShield } from "../../src/index.js";
import { pem } from "../samples.js";

const names = (list: string) => list.split(/\s+/);
const empty = new SecretShield({ root: makeTree() });

it.each(
  names(`.env .ENV a/.env.local .envrc prod.env .env.bak .env~ prod.env.old #.env# ..env.swp .env. a/../.env .npmrc
    .npmrc.bak id_rsa ID_ED25519 id_rsa_work a.pem a.KEY a.key.1 a.p12 a.jks .ssh .ssh/work .aws .aws/sso/cache/a.json
    .gnupg/x .kube/config .docker/config.json .git-credentials .netrc .pypirc /etc/shadow /etc/shadow- /proc/1/environ
    /proc/self/task/2/environ terraform.tfstate terraform.tfstate.backup .claude/.credentials.json .codex/auth.json
    .gemini/oauth_creds.json .config/gh/hosts.yml .env.example/../.env .env.example.d/.env`).concat("a\nb.pem"),
)("refuses %j", (path) => {
  expect(empty.checkName(path)).toMatchObject({ verdict: "deny", rule: "secret.file" });
});

it.each(
  names(`.env.example .env.local.sample .env.template example.env .env.example.bak id_rsa.pub .ssh/id_rsa.pub src/env.ts
    keyboard.key.ts cacert.pem .env/lib/site.py secrets.py credentials.ts token.go keys/index.ts .docker/Dockerfile
    config.json auth.json aws/main.tf css/shadow environment.yml vite-env.d.ts monkey chart/templates/secrets.yaml`),
)("allows %j", (path) => {
  expect(empty.check(path).verdict).toBe("allow");
});

it("judges both the given and the real path", () => {
  const root = makeTree({
    ".env": "",
    plain: "",
    notes: { link: ".env" },
    "a.pem": { link: "plain" },
    dangling: { link: "id_rsa" },
    cloud: { link: ".aws" },
    loop: { link: "loop" },
  });
  for (const name of ["notes", "a.pem", "dangling", "cloud/config", "loop"]) {
    expect(isSecretFile(`${root}/${name}`), name).toBe(true);
  }
  expect(() => assertNotSecretFile(`${root}/notes`)).toThrow(PolicyError);
  expect(() => assertNotSecretFile(`${root}/plain`)).not.toThrow();
});

it("tells a virtualenv from a file, but not a credential store", () => {
  const shield = new SecretShield({ root: makeTree({ ".env/": "", ".aws/": "" }) });
  expect([".env", ".env/.env", ".aws"].map((path) => shield.isSecretFile(path))).toEqual([false, true, true]);
});

it("lays the user's globs over the names", () => {
  const root = makeTree();
  const deny = ["*.vault", "config/prod.*", "private/", "**/ops/**", ".env.example", "~/diary", "/srv/keys", "b.pem"];
  const shield = new SecretShield({ root, deny, allow: ["test/fixtures/**", ".npmrc", "b.pem"] });
  const secret = names("x/.a.VAULT config/prod.json a/private/b a/ops/b/c .env.example /srv/keys/a b.pem a.pem");
  const open = names("x/config/prod.json test/fixtures/a/c.pem a/.npmrc diary privateer");
  expect([...secret, `${homedir()}/diary`].filter((path) => !shield.isSecretFile(path))).toEqual([]);
  expect(open.filter((path) => shield.isSecretFile(path))).toEqual([]);
  expect(new SecretShield({ deny, home: "/srv/ann" }).isSecretFile("/srv/ann/diary")).toBe(true);
  expect(() => new SecretShield({ deny: ["!a"] })).toThrow(/deny\[0\]/);
  expect(() => new SecretShield({ allow: "a" as never })).toThrow("allow: expected an array");
});

it("knows which files hold variables", () => {
  expect(names(".env a/prod.env .env.bak .env.example id_rsa").map(isEnvFile)).toEqual([
    true,
    true,
    true,
    false,
    false,
  ]);
});

it("tells a .pem of certificates from one that may hold a key", () => {
  const certificate = `${pem("CERTIFICATE")}\n`;
  const open = {
    "site.pem": certificate,
    "bundle.PEM": `\ufeff# Root\n${certificate}subject=CN = a\n${certificate}`.replaceAll("\n", "\r\n"),
    "verify.pem": pem("PUBLIC KEY"),
  };
  const secret = {
    "both.pem": certificate + pem(),
    "fullchain.pem": certificate + pem(),
    "noted.pem": `${certificate}passphrase: swordfish\n`,
    "unknown.pem": pem("OPENVPN STATIC"),
    "empty.pem": "",
    "huge.pem": certificate.repeat(3000),
    ".ssh/site.pem": certificate,
    "listed.pem": certificate,
  };
  const shield = new SecretShield({ root: makeTree({ ...open, ...secret }), deny: ["listed.pem"] });
  expect(Object.keys(open).filter((name) => shield.isSecretFile(name))).toEqual([]);
  expect([...Object.keys(secret), "missing.pem"].filter((name) => !shield.isSecretFile(name))).toEqual([]);
});

it("gives each kind of file a hint of its own", () => {
  const hints = names(".env .npmrc id_rsa a.key .aws/credentials .netrc").map((name) => empty.check(name).hint);
  expect(new Set(hints).size).toBe(6);
  expect(hints.filter((hint) => hint?.includes(".env.example"))).toEqual([hints[0]]);
});
