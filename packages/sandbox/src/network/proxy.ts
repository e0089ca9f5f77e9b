import { Agent, createServer } from "node:http";
import type { LookupFunction, Socket } from "node:net";
import { type PrepareRequestFunctionOpts, type PrepareRequestFunctionResult, RequestError, Server } from "proxy-chain";
import type { Environment } from "../layout/paths.js";
import type { Address, ConnectionGuard } from "../layout/types.js";
import { resolveHost } from "./addresses.js";
import { connectFor, splice } from "./relay.js";
import { upstreamFor } from "./upstream.js";

/** An HTTP proxy for one command. It listens nowhere itself, and is handed its connections. */
export interface CommandProxy {
  accept(socket: Socket): void;
  close(): void;
}

export function createProxy(guard: ConnectionGuard, env: Environment): CommandProxy {
  // Its own, so that no connection is reused that was made for another command or by the rest of this process.
  const httpAgent = new Agent({ keepAlive: true });
  const proxy = new Server({
    authRealm: "asw",
    prepareRequestFunction: async (request) => ({ ...(await route(request, guard, env)), httpAgent }),
  });
  return {
    accept: (socket) => void proxy.server.emit("connection", socket),
    close(): void {
      // With an error, which makes the library drop its connection to an upstream proxy too.
      for (const socket of proxy.connections.values()) socket.destroy(new Error("The command has ended."));
      httpAgent.destroy();
    },
  };
}

async function route(
  { hostname, port, isHttp, request }: PrepareRequestFunctionOpts,
  guard: ConnectionGuard,
  env: Environment,
): Promise<PrepareRequestFunctionResult> {
  // The target of a CONNECT is not yet in the form that a URL's host has: "0x7f.1" is an address, for one.
  const url = `${isHttp ? "http" : "https"}://${hostname}:${port}`;
  if (!URL.canParse(url)) throw new RequestError("asw: The host is not valid.\n", 400);
  const name = new URL(url).hostname;
  const bareName = name.replace(/^\[|\]$/g, "");
  const answer = await guard(`${name}:${port}`, () => resolveHost(bareName));
  if (typeof answer === "string") throw new RequestError(`asw: ${answer}\n`, 403);
  if (request.socket.destroyed) throw new RequestError("asw: The client has gone.\n", 400);

  // An upstream proxy must not read the target in another way than it was judged.
  request.url = isHttp ? new URL(request.url ?? "").href : `${name}:${port}`;
  const upstreamProxyUrl = upstreamFor({ scheme: isHttp ? "http" : "https", name: bareName, port }, env);
  if (upstreamProxyUrl) return { upstreamProxyUrl };
  if (answer.length === 0) throw new RequestError(`asw: ${name} has no address.\n`, 502);
  const lookup = pinnedTo(answer);
  if (isHttp) return { dnsLookup: lookup as PrepareRequestFunctionResult["dnsLookup"] };

  const client = request.socket;
  const target = await connectFor(client, { host: bareName, port, lookup }).catch(({ message }: Error) => {
    throw new RequestError(`asw: ${name}:${port} could not be reached: ${message}\n`, 502);
  });
  client.once("close", () => target.destroySoon());
  // The library answers the CONNECT, and then hands the client to this server, which does not listen.
  const tunnel = createServer().removeAllListeners("connection");
  return { customConnectServer: tunnel.on("connection", () => splice(client, target)) };
}

/** Answers with the addresses that were checked, since a second lookup could give others. */
function pinnedTo(addresses: Address[]): LookupFunction {
  return (_name, { all }, answer) => {
    const [{ address, family }] = addresses as [Address];
    process.nextTick(() => (all ? answer(null, addresses) : answer(null, address, family)));
  };
}
