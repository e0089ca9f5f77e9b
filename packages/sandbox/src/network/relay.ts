import { once } from "node:events";
import { connect, type Socket, type TcpNetConnectOpts } from "node:net";

const READ_BYTES = 1024 * 1024;

/** Passes data both ways, until either side closes. */
export function splice(client: Socket, target: Socket): void {
  if (client.destroyed) return void target.destroy();
  client
    .pipe(target)
    .on("error", ignore)
    .on("close", () => client.destroySoon());
  target
    .pipe(client)
    .on("error", ignore)
    .on("close", () => target.destroySoon());
}

/**
 * Connects to a target whose data goes to `client`, and that is paused until `splice`. It reads into one buffer,
 * since allocating a new one for each read would cost a download most of its speed.
 */
export async function connectFor(client: Socket, options: TcpNetConnectOpts): Promise<Socket> {
  const buffer = Buffer.allocUnsafe(READ_BYTES);
  const callback = (length: number): boolean => {
    client.write(buffer.subarray(0, length), () => client.writableLength === 0 && target.resume());
    // Reading stops for as long as the client still needs the buffer.
    return client.writableLength === 0;
  };
  const target: Socket = connect({ ...options, noDelay: true, onread: { buffer, callback } }).pause();
  const abandon = (): unknown => target.destroy(new Error("The client has gone."));
  client.once("close", abandon);
  await once(target.on("error", ignore), "connect").finally(() => client.off("close", abandon));
  return target.unref();
}

function ignore(): void {}
