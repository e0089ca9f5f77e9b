import { expect, test } from "vitest";
import { upstreamFor } from "../../src/network/upstream.js";

test.each([
  ["10.0.0.0/8", "10.1.2.3", false],
  ["a.invalid, 10.0.0.0/8", "11.1.2.3", true],
  ["fd00::/8", "fd12::1", false],
  ["fd00::/8", "10.1.2.3", true],
  ["10.0.0.0/8", "a.invalid", true],
  ["::1", "::1", false],
  ["[::1]:443", "::1", false],
  ["2.3", "10.1.2.3", true],
  ["A.invalid", "b.a.invalid", false],
  [".a.invalid", "a.invalid", false],
  ["*.a.invalid", "b.a.invalid", false],
  ["a.invalid", "ba.invalid", true],
  ["a.invalid:80", "a.invalid", true],
  ["*", "a.invalid", false],
  ["", "a.invalid", true],
])("with NO_PROXY=%s, %s goes through the proxy: %s", (NO_PROXY, name, isProxied) => {
  const upstream = upstreamFor({ scheme: "https", name, port: 443 }, { HTTPS_PROXY: "proxy.invalid:1", NO_PROXY });
  expect(upstream).toBe(isProxied ? "http://proxy.invalid:1" : undefined);
});

test("each scheme has its variable, and ALL_PROXY serves the rest", () => {
  const env = { https_proxy: "http://a.invalid", ALL_PROXY: "socks5://b.invalid" };
  const proxies = (["https", "http"] as const).map((scheme) =>
    upstreamFor({ scheme, name: "c.invalid", port: 1 }, env),
  );
  expect(proxies).toEqual([env.https_proxy, env.ALL_PROXY]);
});
