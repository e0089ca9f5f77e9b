import ipaddr from "ipaddr.js";
import type { Environment } from "../layout/paths.js";

export interface Target {
  scheme: "http" | "https";
  /** In lower case, and an IPv6 address without its brackets. */
  name: string;
  port: number;
}

/** The user's own proxy for a target, if any, by curl's rules. */
export function upstreamFor(target: Target, env: Environment): string | undefined {
  const variable = (name: string): string => env[name] || env[name.toUpperCase()] || "";
  const proxy = variable(`${target.scheme}_proxy`) || variable("all_proxy");
  const exceptions = variable("no_proxy")
    .toLowerCase()
    .split(/[,\s]+/);
  if (!proxy || exceptions.some((entry) => covers(entry, target))) return undefined;
  return proxy.includes("://") ? proxy : `http://${proxy}`;
}

/** An entry is "*", an address range, or an address or a domain with an optional port. A domain covers the names under it. */
function covers(entry: string, { name, port }: Target): boolean {
  const address = ipaddr.isValid(name) ? ipaddr.parse(name) : undefined;
  if (ipaddr.isValidCIDR(entry)) {
    const range = ipaddr.parseCIDR(entry);
    return address?.kind() === range[0].kind() && address.match(range);
  }
  const [, host = entry, onlyPort] = ipaddr.isValid(entry) ? [] : (/^\[?(.*?)\]?(?::(\d+))?$/.exec(entry) ?? []);
  if (onlyPort !== undefined && Number(onlyPort) !== port) return false;
  if (host === "*") return true;
  if (address) return ipaddr.isValid(host) && ipaddr.parse(host).toString() === address.toString();
  return host !== "" && `.${name}`.endsWith(`.${host.replace(/^\*?\./, "")}`);
}
