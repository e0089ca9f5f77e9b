import { existsSync } from "node:fs";
import { GIT_CONFIG } from "../git/user-settings.js";
import type { Grants } from "../types.js";
import { CACHE_VARIABLES } from "./toolchains.js";

/** Tools differ in the spelling that they read. Those of npm and Yarn come before a proxy in their own settings. */
const PROXY_VARIABLES =
  "HTTP_PROXY HTTPS_PROXY http_proxy https_proxy npm_config_proxy npm_config_https_proxy YARN_HTTP_PROXY YARN_HTTPS_PROXY";
const ANY_PROXY_VARIABLE = /^(?:npm_config_|yarn_)?(?:(?:https?|ftp|all|no)_?)?proxy$/i;
const OWN_LOOPBACK = "localhost,127.0.0.1,::1,0.0.0.0";

/** Without a network, package managers would try again for minutes before they fail. */
const NO_RETRIES = { npm_config_fetch_retries: "0", PIP_RETRIES: "0", CARGO_NET_RETRY: "0", UV_HTTP_RETRIES: "0" };

/** The home folder is empty, so these would look for an update, and cause a question, on every run. */
const NO_UPDATE_CHECKS = { npm_config_update_notifier: "false", PIP_DISABLE_PIP_VERSION_CHECK: "1" };

/** A command's environment inside. Behind our proxy, the user's own stays outside with its password. */
export function environmentInside(
  env: Readonly<Record<string, string>>,
  network: Grants["network"],
  proxyUrl: string | undefined,
): Record<string, string> {
  const defaults = { ...NO_UPDATE_CHECKS, ...((network === "none" || network === "private") && NO_RETRIES) };
  const corepack = hasCorepack(env.HOME) && !env.COREPACK_HOME && { COREPACK_HOME: `${env.HOME}/.cache/node/corepack` };
  const inside: Record<string, string> = {
    ...defaults,
    ...env,
    ...CACHE_VARIABLES,
    ...corepack,
    TMPDIR: "/tmp",
    GIT_CONFIG_GLOBAL: GIT_CONFIG,
  };
  if (proxyUrl === undefined) return inside;
  const kept = Object.entries(inside).filter(([name]) => !ANY_PROXY_VARIABLE.test(name));
  const proxies = PROXY_VARIABLES.split(" ").map((name) => [name, proxyUrl]);
  return {
    ...Object.fromEntries([...kept, ...proxies]),
    NO_PROXY: OWN_LOOPBACK,
    no_proxy: OWN_LOOPBACK,
    NODE_USE_ENV_PROXY: "1",
  };
}

function hasCorepack(home: string | undefined): boolean {
  return home !== undefined && existsSync(`${home}/.cache/node/corepack`);
}
