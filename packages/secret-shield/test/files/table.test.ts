import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { HOME_SECRET_PLACES, isJudgedByContent, SecretShield } from "../../src/index.js";
import { pem } from "../samples.js";

const shield = new SecretShield({ root: makeTree() });
const SUPPORT = "Library/Application Support";

it("lists places in the home folder as plain paths, each of which is refused", () => {
  expect(HOME_SECRET_PLACES).toEqual(expect.arrayContaining([".ssh/", ".npmrc", `${SUPPORT}/doctl/config.yaml`]));
  expect(HOME_SECRET_PLACES.filter((place) => /[*?]|^\//.test(place))).toEqual([]);
  expect(HOME_SECRET_PLACES.filter((place) => !shield.isSecretFile(place.replace(/\/$/, "/inner")))).toEqual([]);
});

it.each([
  `${SUPPORT}/Google/Chrome/Profile 1/Cookies`,
  `${SUPPORT}/BraveSoftware/Brave-Browser/Profile 12/Web Data`,
  `${SUPPORT}/Firefox/Profiles/a.default/sessionstore.jsonlz4`,
  `${SUPPORT}/com.vercel.cli/auth.json`,
  `${SUPPORT}/glab-cli/config.yml`,
  ".config/chromium/Profile 2/Cookies",
  "any-browser/Profile 3/Login Data",
  "Library/Cookies/Cookies.binarycookies",
  ".zsh_sessions/A1.history",
])("refuses %s", (path) => {
  expect(shield.isSecretFile(path)).toBe(true);
});

it.each([`${SUPPORT}/Code/User/settings.json`, "src/Cookies", "src/Profile/Cookies", "src/LoginXData"])(
  "allows %s",
  (path) => {
    expect(shield.isSecretFile(path)).toBe(false);
  },
);

it("tells a presentation or a public key from a private .key", () => {
  const slides = `PK\x03\x04${"\0".repeat(26)}Index/Document.iwa`;
  const open = { "Talk.key": slides, "large.KEY": slides + "x".repeat(2e6), "repo.key": pem("PGP PUBLIC KEY BLOCK") };
  const secret = {
    "tls.key": pem(),
    "master.key": "0a1b",
    "zip.key": slides + pem(),
    ".ssh/a.key": slides,
    "a.pem": slides,
    "public.key": pem(),
  };
  const inTree = new SecretShield({ root: makeTree({ ...open, ...secret }) });
  expect(Object.keys(open).filter((name) => inTree.check(name, "write").verdict !== "allow")).toEqual([]);
  expect(Object.keys(secret).filter((name) => !inTree.isSecretFile(name))).toEqual([]);
  expect(["a.key", "a.PEM", ".npmrc", "a/.envrc", ".env"].map(isJudgedByContent)).toEqual([
    true,
    true,
    true,
    true,
    false,
  ]);
});
