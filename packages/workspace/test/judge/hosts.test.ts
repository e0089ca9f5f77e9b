import { describe, expect, test } from "vitest";
import { addressObjection } from "../../src/confinement/isolated/connections.js";
import { judgeHosts } from "../../src/judge/judge-hosts.js";
import { findAllowing, findDenying, hostPatternProblem, parseHost } from "../../src/policy/hosts.js";

describe("host patterns", () => {
  test.each([
    ["example.com", "EXAMPLE.com.:8443", true],
    ["Example.COM.", "example.com", true],
    ["example.com", "api.example.com", false],
    ["example.com", "notexample.com", false],
    ["*.example.com", "a.b.example.com", true],
    ["*.example.com", "example.com", false],
    ["*.example.com", "badexample.com", false],
    ["*.example.com:443", "a.example.com:444", false],
    ["example.com:80", "example.com:80", true],
    ["bücher.example", "xn--bcher-kva.example", true],
    ["*.BÜCHER.example", "a.bücher。example", true],
    ["localhost:5432", "127.0.0.1:5432", true],
    ["127.0.0.1:5432", "[::1]:5432", true],
    ["localhost", "127.0.0.2", false],
    ["192.0.2.1", "0xc0000201:80", true],
    ["192.0.2.1", "[::ffff:192.0.2.1]:80", true],
    ["2001:DB8:0::1", "[2001:db8::1]:443", true],
    ["*", "example.com:22", true],
  ])("%s against %s: %s", (pattern, host, matches) => {
    const expected = matches ? pattern : undefined;
    expect([findAllowing([pattern], parseHost(host)), findDenying([pattern], parseHost(host))]).toEqual([
      expected,
      expected,
    ]);
  });

  test.each([
    ["example.com:443", "example.com"],
    ["*", "localhost:80"],
    ["*", "192.0.2.1"],
  ])("in doubt, %s denies %s but does not allow it", (pattern, host) => {
    expect(findAllowing([pattern], parseHost(host))).toBeUndefined();
    expect(findDenying([pattern], parseHost(host))).toBe(pattern);
  });

  test.each(["https://a.example", "a.example/x", "10.0.0.0/8", "a b", "a.*.example", "*example.com", ".example.com"])(
    "%s is no pattern",
    (text) => expect(hostPatternProblem(text)).toMatch(/expected a host/),
  );

  test.each(["a:0", "a:65536", "a:", "u@a", "*.192.0.2.1", "a,b", "[a]", "a..b", "a\u00a0"])("nor is %s", (text) =>
    expect(hostPatternProblem(text)).toMatch(/expected a host/),
  );
});

describe("the step of the judge", () => {
  const network = { allow: ["*.example.com", "tls.example:443"], deny: ["bad.example.com"] };
  const ASKS = { kind: "network", target: "", verdict: "ask", rule: "command.network", reason: "", hint: "Old." };

  test.each([
    [{ host: "a.example.com" }, {}, "allow network.allow"],
    [{ host: "tls.example", defaultPort: 443 }, {}, "allow network.allow"],
    [{ host: "tls.example", defaultPort: 80 }, {}, "ask command.network"],
    [{ host: "other.example" }, {}, "ask command.network"],
    [{}, {}, "ask command.network"],
    [{ host: "bad.example.com", verdict: "allow" }, { preset: "permissive" }, "deny network.deny"],
    [{ host: "bad.example.com" }, { behindProxy: true }, "deny network.deny"],
    [{ host: "a.example.com", verdict: "deny" }, { preset: "strict" }, "deny command.network"],
    [{ host: "a.example.com" }, { preset: "strict", behindProxy: true }, "ask command.network"],
    [{ host: "a.example.com", rule: "command.irreversible" }, { behindProxy: true }, "ask command.irreversible"],
    [{ host: "other.example" }, { behindProxy: true }, "allow network.proxy"],
    [{ rule: "command.install", fromLockfile: true }, { behindProxy: true }, "allow network.proxy"],
    [{ rule: "command.install", fromLockfile: true }, {}, "ask command.install"],
    [{ rule: "command.install" }, { behindProxy: true }, "ask command.install"],
  ])("%j with %j: %s", (effect, setting, expected) => {
    const [judged] = judgeHosts([{ ...ASKS, ...effect }], { network, preset: "standard", ...setting });
    expect(`${judged.verdict} ${judged.rule}`).toBe(expected);
    expect(judged.hint === "Old.").toBe(judged.rule.startsWith("command."));
  });
});

test.each([
  ["app.example", "192.0.2.1", true, undefined],
  ["app.example", "192.0.2.9", true, "network.deny"],
  ["app.example", "10.0.0.1", false, "network.private"],
  ["app.example", "169.254.169.254", false, "network.private"],
  ["app.example", "fe80::1%eth0", false, "network.private"],
  ["app.example", "::1", false, "network.private"],
  ["app.example", "10.0.0.5", false, undefined],
  ["app.example", "::ffff:10.0.0.5", false, undefined],
  ["app.example", "10.0.0.6", false, "network.private"],
  ["10.0.0.1", "10.0.0.1", false, undefined],
  ["localhost", "::1", false, undefined],
])("the host %s at the address %s", (name, address, isPublic, rule) => {
  const lists = { allow: ["*", "app.example", "10.0.0.5", "10.0.0.6:22"], deny: ["192.0.2.9"] };
  expect(addressObjection(lists, { name, port: 443 }, { address, isPublic, family: 0 })?.rule).toBe(rule);
});
