import { attempt } from "@asw/core/files";
import { isKnown } from "./text.js";

const URL_START = /^([a-z][a-z\d+.-]*):\/\/([^/?#]*)/i;
const PORT_OF_SCHEME = new Map(Object.entries({ http: 80, ws: 80, https: 443, wss: 443, ftp: 21, ssh: 22, git: 9418 }));
const AUTHORITY = /^(?:[^@]*@)?(\[[\da-f:.]+\]|[\w.-]+)(?::(\d{1,5})?)?$/i;
/** `[user@]host`, then a port, a path, or scp's ":path". */
const WITHOUT_SCHEME = /^((?:[^@/?#]*@)?(?:\[[^\]]*\]|[^:/?#]+))(:\d+(?=[/?#]|$))?(?:[:/?#]|$)/;

/**
 * The "name" or "name:port" in a URL or an address. Undefined if it is not known yet, or if programs may disagree on
 * it, as they do about a backslash, a second "@" or curl's braces.
 */
export function hostOf(address: string): string | undefined {
  const start = address.slice(0, 2048);
  const authority = URL_START.exec(start)?.[2] ?? WITHOUT_SCHEME.exec(start)?.slice(1).join("");
  if (authority === undefined || !isKnown(authority) || /[\\\s{}]/.test(authority)) return undefined;
  const [, name, port] = AUTHORITY.exec(authority) ?? [];
  // The URL parser spells "0x7f.1" and "EXAMPLE.com" the usual way.
  const usual = name && attempt(() => new URL(`http://${name}`).hostname.replace(/\.$/, ""));
  if (!usual) return undefined;
  return port === undefined ? usual : `${usual}:${Number(port)}`;
}

export function isLoopback(host: string): boolean {
  return /^(?:localhost|127(?:\.\d+){3}|0\.0\.0\.0|\[::1\])(?::\d+)?$/.test(host);
}

export function defaultPortOf(address: string, host: string): { defaultPort?: number } {
  const defaultPort = PORT_OF_SCHEME.get(URL_START.exec(address)?.[1]?.toLowerCase() ?? "");
  return defaultPort === undefined || /:\d+$/.test(host) ? {} : { defaultPort };
}
