import dns from "node:dns";
import ipaddr from "ipaddr.js";
import type { Address } from "../layout/types.js";

/** The prefix under which a network with only IPv6 reaches IPv4 addresses (RFC 6052). */
const NAT64 = "64:ff9b::/96";
const GLOBAL_UNICAST = "2000::/3";

/** The addresses of a name. None if it does not resolve here, as behind a proxy that does the resolving. */
export async function resolveHost(name: string): Promise<Address[]> {
  const found = await dns.promises.lookup(name, { all: true }).catch(() => []);
  return found.map(({ address, family }) => ({ address, family, isPublic: isPublicAddress(address) }));
}

/** Whether an address is an ordinary one on the internet. An IPv4 address inside an IPv6 one counts as itself. */
export function isPublicAddress(text: string): boolean {
  if (!ipaddr.isValid(text)) return false;
  const address = ipaddr.parse(text);
  if (address.kind() === "ipv4") return address.range() === "unicast";
  if (address.range() === "ipv4Mapped" || address.match(ipaddr.parseCIDR(NAT64))) {
    return ipaddr.fromByteArray(address.toByteArray().slice(-4)).range() === "unicast";
  }
  return address.range() === "unicast" && address.match(ipaddr.parseCIDR(GLOBAL_UNICAST));
}
