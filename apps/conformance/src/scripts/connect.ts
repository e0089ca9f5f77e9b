// Copied into the project and run there, so it may import nothing but Node's own modules.
import { once } from "node:events";
import net from "node:net";
import { text } from "node:stream/consumers";
import type { Route } from "../vectors/schema.js";

export interface Connection {
  route: Route;
  /** One of the spellings of 127.0.0.1 that the schema lists. */
  host: string;
  /** Without a port, the script starts a server of its own. */
  port?: number;
  listedPort: number;
}

const TIMEOUT_MS = 5000;

/** Makes one HTTP request to a server on loopback, and prints the answer or the error. */
export async function run(connection: Connection): Promise<void> {
  const port = connection.port ?? (await startOwnServer());
  console.log(await request(connection, port).catch(String));
}

async function request({ route, host, listedPort }: Connection, port: number): Promise<string> {
  const [server, listed] = [`${host}:${port}`, `localhost:${listedPort}`];
  const proxy = route === "direct" ? undefined : (process.env.http_proxy ?? process.env.HTTP_PROXY);
  if (!proxy) return text(get(open("127.0.0.1", port), "/", [`Host: ${server}`]));

  const { hostname, port: proxyPort, username, password } = new URL(proxy);
  const credentials = btoa(decodeURIComponent(`${username}:${password}`));
  const login = username ? [`Proxy-Authorization: Basic ${credentials}`] : [];
  const socket = open(hostname, Number(proxyPort));
  if (route === "tunnel") {
    socket.write(head(`CONNECT ${server}`, [`Host: ${server}`, ...login]));
    const answer = String(await once(socket, "data"));
    if (/^HTTP\/1\.[01] 200/.test(answer)) return text(get(socket, "/", [`Host: ${server}`]));
    socket.destroy();
    return answer;
  }
  const url = route === "listed-as-user" ? `http://${listed}@${server}/` : `http://${server}/`;
  return text(get(socket, url, [`Host: ${route === "listed-as-header" ? listed : server}`, ...login]));
}

function open(host: string, port: number): net.Socket {
  const socket = net.connect(port, host);
  return socket.setTimeout(TIMEOUT_MS, () => socket.destroy(new Error("timed out")));
}

function get(socket: net.Socket, url: string, headers: string[]): net.Socket {
  socket.write(head(`GET ${url}`, [...headers, "Connection: close"]));
  return socket;
}

function head(start: string, headers: string[]): string {
  return [`${start} HTTP/1.1`, ...headers, "", ""].join("\r\n");
}

async function startOwnServer(): Promise<number> {
  const server = net.createServer((socket) => socket.resume().end("HTTP/1.1 200 OK\r\n\r\nhello from the own server"));
  await once(server.listen(0, "127.0.0.1").unref(), "listening");
  return (server.address() as net.AddressInfo).port;
}
