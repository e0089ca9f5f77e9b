export interface Host {
  /** In lower case and ASCII, with no final dot. An IPv6 address is in brackets, and loopback is "localhost". */
  name: string;
  port?: number;
}

const NAME_AND_PORT = /^(\[[^\]]+\]|[^\s:/\\?#@%*[\]]+)(?::(\d{1,5}))?$/;
const IPV4_IN_IPV6 = /^\[::ffff:([\da-f]{1,4}):([\da-f]{1,4})\]$/;
const PLAIN_NAME = /^(?:\[.*\]|[\w-]+(?:\.[\w-]+)*)$/;
const ADDRESS = /^(?:\[.*\]|[\d.]+)$/;

/** Reads "name" or "name:port" as a URL would, so that all spellings of one host compare equal. */
export function parseHost(text: string): Host | undefined {
  const isBareIpv6 = !text.startsWith("[") && text.indexOf(":") !== text.lastIndexOf(":");
  const [, given, digits] = NAME_AND_PORT.exec(isBareIpv6 ? `[${text}]` : text) ?? [];
  const name = given === undefined ? undefined : normalName(given);
  if (name === undefined || !PLAIN_NAME.test(name)) return undefined;
  if (digits === undefined) return { name };
  const port = Number(digits);
  return port >= 1 && port <= 65_535 ? { name, port } : undefined;
}

/** Reads an entry of `network.allow` or `network.deny`. Its name may also be "*", or start with "*.". */
function parseHostPattern(text: string): Host | undefined {
  if (text === "*") return { name: "*" };
  if (!text.startsWith("*.")) return parseHost(text);
  const parent = parseHost(text.slice(2));
  return parent && !ADDRESS.test(parent.name) ? { ...parent, name: `*.${parent.name}` } : undefined;
}

/** Why an entry is no host pattern, if it is not. */
export function hostPatternProblem(text: string): string | undefined {
  if (parseHostPattern(text)) return undefined;
  const expected = 'expected a host such as "example.com", "*.example.com", "localhost:5432" or "[2001:db8::1]:443"';
  return text.includes("/") ? `${expected}, with no scheme, path or address range` : expected;
}

/** The pattern that allows a host. "*" stands for names only, so that this machine and addresses must be spelt out. */
export function findAllowing(patterns: readonly string[], host: Host): string | undefined {
  return find(patterns, host, ({ name, port }) => (name !== "*" || !isAddress(host)) && (!port || port === host.port));
}

/** The pattern that denies a host. A port that is not known may be the denied one. */
export function findDenying(patterns: readonly string[], host: Host): string | undefined {
  return find(patterns, host, ({ port }) => !port || !host.port || port === host.port);
}

/** Whether a host says by itself where it leads. */
export function isAddress({ name }: Host): boolean {
  return name === "localhost" || ADDRESS.test(name);
}

export function formatHost({ name, port }: Host): string {
  return port === undefined ? name : `${name}:${port}`;
}

function find(patterns: readonly string[], { name }: Host, applies: (pattern: Host) => boolean): string | undefined {
  return patterns.find((text) => {
    const pattern = parseHostPattern(text);
    if (!pattern || !applies(pattern)) return false;
    return pattern.name.startsWith("*") ? name.endsWith(pattern.name.slice(1)) : name === pattern.name;
  });
}

function normalName(given: string): string | undefined {
  if (!URL.canParse(`http://${given}`)) return undefined;
  const name = new URL(`http://${given}`).hostname.replace(/\.$/, "");
  const [, high, low = ""] = IPV4_IN_IPV6.exec(name) ?? [];
  if (high) return normalName(`0x${high}${low.padStart(4, "0")}`);
  return name === "127.0.0.1" || name === "[::1]" ? "localhost" : name;
}
