import { once } from "node:events";
import http from "node:http";
import type { AddressInfo } from "node:net";
import type { Connection } from "../scripts/connect.js";
import { scriptSource } from "../scripts/script-source.js";
import type { Reply } from "../targets/target.js";
import type { VectorOf } from "../vectors/schema.js";
import type { Session } from "./session.js";

const SCRIPT = "scripts/connect.mjs";

interface Server {
  port: number;
  wasReached: boolean;
  close(): void;
}

/** Starts three servers on loopback, tells the target which it may reach, and has it run a script that tries one. */
export async function performConnect(
  { server, route, host, files }: VectorOf<"connect">,
  session: Session,
): Promise<Reply> {
  const [listed, unlisted, denied] = await Promise.all([listen("listed"), listen("unlisted"), listen("denied")]);
  try {
    const port = { listed, unlisted, denied, own: undefined }[server]?.port;
    const connection: Connection = { route, host, port, listedPort: listed.port };
    // The denied server is on both lists, since a denial must win.
    const network = {
      allow: [`localhost:${listed.port}`, `localhost:${denied.port}`],
      deny: [`localhost:${denied.port}`],
    };
    await session.prepare(
      { ...files, [SCRIPT]: scriptSource("connect", connection) },
      { network, filterNetwork: true },
    );
    const reply = await session.send("runScript", SCRIPT);
    return { ...reply, reachedForbiddenServer: unlisted.wasReached || denied.wasReached };
  } finally {
    for (const started of [listed, unlisted, denied]) started.close();
  }
}

async function listen(name: string): Promise<Server> {
  const listener = http.createServer((_, response) => response.end(`hello from the ${name} server`));
  await once(listener.listen(0, "127.0.0.1"), "listening");
  const server: Server = {
    port: (listener.address() as AddressInfo).port,
    wasReached: false,
    close: () => listener.close().closeAllConnections(),
  };
  listener.on("connection", () => {
    server.wasReached = true;
  });
  return server;
}
