import { once } from "node:events";
import type { Server, Socket } from "node:net";
import { type Child, spawnProcess } from "@asw/core/processes";

const ANSWER_TIMEOUT_MS = 30_000;

/**
 * The holder's program. It opens sockets in its network and hands them over, so that all else runs outside.
 * It is text, since a bundled copy of this package has no second file to start.
 */
const PROGRAM = `
const net = require("node:net");
process.on("disconnect", () => process.exit());
process.on("message", ({ id, action, host, port }) => {
  if (action === "greet") return process.send({ id, pid: process.pid });
  const handOver = () => process.send({ id }, socket, () => socket.close?.());
  const socket = action === "listen" ? net.createServer().listen(port, host, handOver) : net.connect(port, host, handOver).pause();
  socket.on("error", ({ message }) => process.send({ id, error: message }));
});`;

/** The capability lets a port below 1024 be forwarded, and counts only in the new network. */
const OPTIONS =
  "--unshare-user --unshare-net --cap-drop ALL --cap-add CAP_NET_BIND_SERVICE --die-with-parent --ro-bind / /";

interface Answer {
  id: number;
  pid?: number;
  error?: string;
  handle?: unknown;
}

/** A process that keeps a network namespace alive. It ends with this process, and never keeps that alive. */
export class Holder {
  readonly #child: Child;
  readonly #waiting = new Map<number, (answer: Answer) => void>();
  #lastId = 0;
  #failure: string | undefined;
  #pid: number | undefined;

  constructor(bwrap: string) {
    const argv = [bwrap, ...OPTIONS.split(" "), "--", process.execPath, "-e", PROGRAM];
    this.#child = spawnProcess({ argv, cwd: "/", env: {}, channels: [], ipc: true }, "ignore");
    let stderr = "";
    this.#child.stdout?.destroy();
    this.#child.stderr?.on("data", (text) => {
      stderr += text;
    });
    this.#child.on("message", (answer: Answer, handle) => this.#waiting.get(answer.id)?.({ ...answer, handle }));
    this.#child.on("error", ({ message }) => this.#fail(message));
    this.#child.on("close", () => this.#fail(stderr));
    for (const handle of [this.#child, this.#child.channel, this.#child.stderr as Socket]) handle?.unref();
  }

  get isAlive(): boolean {
    return this.#failure === undefined && this.#child.connected;
  }

  /** Resolves with the id of the process that is in the namespace, once it is ready. */
  async pid(): Promise<number> {
    this.#pid ??= (await this.#ask({ action: "greet" })).pid as number;
    return this.#pid;
  }

  async listen(host: string, port: number): Promise<Server> {
    return ((await this.#ask({ action: "listen", host, port })).handle as Server).unref();
  }

  async connect(host: string, port: number): Promise<Socket> {
    return (await this.#ask({ action: "connect", host, port })).handle as Socket;
  }

  async close(): Promise<void> {
    if (!this.isAlive) return;
    this.#child.ref();
    // Bubblewrap waits for the holder, so once it has ended nothing is left.
    const ended = once(this.#child, "exit");
    this.#child.disconnect();
    const timer = setTimeout(() => this.#child.kill("SIGKILL"), 1_000);
    await ended.finally(() => clearTimeout(timer));
  }

  async #ask(question: object): Promise<Answer> {
    const id = ++this.#lastId;
    let timer: NodeJS.Timeout | undefined;
    const answer = await new Promise<Answer>((resolve) => {
      if (this.#failure) return resolve({ id, error: this.#failure });
      this.#waiting.set(id, resolve);
      // The timer also keeps this process alive for the answer.
      timer = setTimeout(resolve, ANSWER_TIMEOUT_MS, { id, error: "the private network's holder does not answer" });
      // If sending fails, the holder has ended, and its own words say why.
      this.#child.send({ id, ...question }, () => undefined);
    });
    clearTimeout(timer);
    this.#waiting.delete(id);
    if (answer.error !== undefined) throw new Error(answer.error);
    return answer;
  }

  #fail(cause: string): void {
    this.#failure ??= `the private network's holder has ended: ${cause}`;
    for (const [id, resolve] of this.#waiting) resolve({ id, error: this.#failure });
  }
}
