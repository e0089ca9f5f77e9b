import { once } from "node:events";
import { type AddressInfo, createServer, type Server, type Socket } from "node:net";
import { Mutex } from "async-mutex";
import type { Environment } from "../layout/paths.js";
import { trustedProgram } from "../layout/programs.js";
import type { ProxiedNetwork, SandboxRules } from "../layout/types.js";
import { Holder } from "./holder.js";
import { createProxy } from "./proxy.js";
import { connectFor, splice } from "./relay.js";

const IPV4 = "127.0.0.1";
const IPV6 = "::1";

/** One command's place in the private network. */
export interface Membership {
  /** The command that runs another inside the network. */
  enter: string[];
  proxyUrl?: string;
  busyPorts: number[];
  leave(): void;
}

/** The loopback that a sandbox's commands share. Its only ways out are the proxy and the forwarded ports. */
export class PrivateNetwork {
  readonly #env: Environment;
  readonly #nsenter: string;
  readonly #holder: Holder;
  readonly #servers = new Map<string, Server>();
  readonly #sockets = new Set<Socket>();
  readonly #opening = new Mutex();

  constructor({ env, writeRoots }: SandboxRules) {
    this.#env = env;
    this.#nsenter = trustedProgram("nsenter", "util-linux", env, writeRoots);
    this.#holder = new Holder(trustedProgram("bwrap", "bubblewrap", env, writeRoots));
  }

  get isAlive(): boolean {
    return this.#holder.isAlive;
  }

  /** Each command gets a proxy port of its own, so that the guard knows whose connection it decides. */
  async join(network: ProxiedNetwork | "private"): Promise<Membership> {
    const pid = String(await this.#holder.pid());
    const enter = [this.#nsenter, "--target", pid, "--user", "--net", "--preserve-credentials", "--"];
    if (network === "private") return { enter, busyPorts: [], leave: ignore };
    const busyPorts = await this.#opening.runExclusive(() => this.#openPorts(network));
    const proxy = createProxy(network.guard, this.#env);
    const listener = (await this.#holder.listen(IPV4, 0)).on("connection", proxy.accept).on("error", ignore);
    return {
      enter,
      proxyUrl: `http://${IPV4}:${(listener.address() as AddressInfo).port}`,
      busyPorts,
      leave(): void {
        listener.close();
        proxy.close();
      },
    };
  }

  async serves(port: number): Promise<boolean> {
    const socket = await this.#connect(port).catch(ignore);
    socket?.on("error", ignore).destroy();
    return socket !== undefined;
  }

  #connect(port: number): Promise<Socket> {
    return this.#holder.connect(IPV4, port).catch(() => this.#holder.connect(IPV6, port));
  }

  async close(): Promise<void> {
    for (const server of this.#servers.values()) server.close();
    for (const socket of this.#sockets) socket.destroy();
    await this.#holder.close();
  }

  /** A port that is taken is tried again for the next command. Resolves with those that could not be exposed. */
  async #openPorts({ expose, forward, admitForwarded }: ProxiedNetwork): Promise<number[]> {
    for (const port of expose) {
      await this.#relay(
        `expose ${port}`,
        () => listenOutside(port),
        () => this.#connect(port),
      );
    }
    // A port that leads both ways would send a connection round in a circle.
    for (const port of forward.filter((each) => !expose.includes(each))) {
      const outward = async (client: Socket): Promise<Socket> => {
        if (!(await admitForwarded(port))) throw new Error("refused");
        return connectFor(client, { host: IPV4, port }).catch(() => connectFor(client, { host: IPV6, port }));
      };
      for (const host of [IPV4, IPV6]) {
        await this.#relay(`forward ${host} ${port}`, () => this.#holder.listen(host, port), outward);
      }
    }
    return expose.filter((port) => !this.#servers.has(`expose ${port}`));
  }

  async #relay(name: string, listen: () => Promise<Server>, dial: (client: Socket) => Promise<Socket>): Promise<void> {
    const server = this.#servers.has(name) ? undefined : await listen().catch(ignore);
    if (!server) return;
    this.#servers.set(name, server);
    server.on("error", ignore).on("connection", (client) => {
      this.#track(client);
      dial(client).then(
        (target) => splice(client, this.#track(target)),
        () => client.destroy(),
      );
    });
  }

  #track(socket: Socket): Socket {
    this.#sockets.add(socket);
    // Some protocols wait for the answer after they have closed their own side.
    socket.allowHalfOpen = true;
    return socket
      .unref()
      .setNoDelay()
      .on("error", ignore)
      .on("close", () => this.#sockets.delete(socket));
  }
}

async function listenOutside(port: number): Promise<Server> {
  const server = createServer().listen(port, IPV4);
  await once(server, "listening");
  return server.unref();
}

function ignore(): undefined {}
