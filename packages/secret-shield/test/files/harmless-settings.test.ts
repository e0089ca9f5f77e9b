import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { SecretShield } from "../../src/index.js";
import { made } from "../samples.js";

const shieldWith = (name: string, content: string) => new SecretShield({ root: makeTree({ [name]: content }) });

it.each([
  [".npmrc", "save-exact=true\n"],
  [".npmrc", ""],
  [".NPMRC", "\ufeff# Keep versions fixed\r\nengine-strict = true \r\n; see the wiki\r\nloglevel=warn\r\n"],
  ["web/.npmrc", "@acme:registry=https://npm.acme.test/\n//npm.acme.test/:_authToken=${NPM_TOKEN}\nalways-auth=true"],
  [".npmrc", "public-hoist-pattern[]=*eslint*\nnode-linker=hoisted\nnode-options=--max-old-space-size=4096"],
  [".envrc", "use flake\n"],
  [".envrc", "#!/usr/bin/env bash\nlayout python3\ndotenv_if_exists .env.local\nPATH_add bin\nexport AWS_PROFILE=dev"],
  [
    ".envrc",
    'if has nix; then\n  use flake . --impure\nfi\n[ -f .envrc.local ] && source_env .envrc.local\neval "$(lorri direnv)"',
  ],
])("lets %s with %j be read, but not changed", (name, content) => {
  const shield = shieldWith(name, content);
  expect(shield.isSecretFile(name)).toBe(false);
  expect(shield.check(name, "read").verdict).toBe("allow");
  for (const access of ["write", "delete", undefined] as const) {
    expect(shield.check(name, access)).toMatchObject({
      verdict: "deny",
      reason: expect.stringContaining("may be read"),
    });
  }
});

it.each([
  [".npmrc", "save-exact=true\n//npm.acme.test/:_authToken=plum-kettle\n"],
  [".npmrc", "save-exact=true\r_password=plum"],
  [".npmrc", "# _authToken=plum"],
  [".npmrc", "fund=false # the password is plum"],
  [".npmrc", `registry=https://ann:${"plum"}@npm.acme.test/`],
  [".npmrc", "registry=https://npm.acme.test/?t=plum"],
  [".npmrc", made("registry=https://npm.acme.test/<a20>/acme/")],
  [".npmrc", "_authToken=${NPM_TOKEN:-plum}"],
  [".npmrc", "unheard-of=plum"],
  [".npmrc", "plum"],
  [".npmrc", "fund=false\n".repeat(2000)],
  [".npmrc.bak", "fund=false"],
  [".ssh/.npmrc", "fund=false"],
  [".envrc", "use flake\nexport DB=plum"],
  [".envrc", "use flake; export DB=plum"],
  [".envrc", "export PORT=1 DB=plum"],
  [".envrc", "export PORT=1;DB=plum"],
  [".envrc", "source <(echo plum)"],
  [".envrc", "login ann plum"],
  [".env", "use flake"],
])("keeps %s with %j secret", (name, content) => {
  expect(shieldWith(name, content).isSecretFile(name)).toBe(true);
});

it("keeps a file secret that is missing, listed, or a link to a secret file", () => {
  const root = makeTree({ ".env": "use flake", ".envrc": { link: ".env" }, "listed/.npmrc": "fund=false" });
  const shield = new SecretShield({ root, deny: ["listed/"] });
  expect([".npmrc", ".envrc", "listed/.npmrc"].filter((name) => !shield.isSecretFile(name))).toEqual([]);
});
