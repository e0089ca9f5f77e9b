import { type ChildProcess, fork } from "node:child_process";
import type { Scene } from "../scene/scene.js";
import type { HostRequest, HostResponse } from "./module-host.js";
import { captureOutput, exitError, killGroup } from "./processes.js";
import type { Capability, Method, Reply, Settings, Target } from "./target.js";

/** An adapter module, in a child process so that an endless loop or `process.exit` in it cannot stop the suite. */
export class ModuleTarget implements Target {
  readonly name: string;
  readonly #module: URL;
  readonly #exportName: string;
  #host: { child: ChildProcess; gone: Promise<Error> } | undefined;

  constructor(name: string, module: URL, exportName = "default") {
    this.name = name;
    this.#module = module;
    this.#exportName = exportName;
  }

  async open({ env, places: { root, home }, stateDir }: Scene, settings?: Settings): Promise<Capability[]> {
    if (!this.#host) {
      const child = fork(new URL("module-host.js", import.meta.url), [this.#module.href, this.#exportName], {
        cwd: root,
        env,
        execArgv: [],
        detached: true,
        stdio: ["ignore", "ignore", "pipe", "ipc"],
      });
      const stderr = captureOutput(child.stderr);
      const gone = new Promise<Error>((resolve) => {
        child
          .on("error", resolve)
          .on("close", (code, signal) => resolve(exitError("the adapter", code ?? signal, stderr())));
      });
      this.#host = { child, gone };
    }
    return [...(await this.#ask<Capability[]>({ open: { root, home, stateDir, ...settings } })), "io", "output"];
  }

  send(method: Method, args: unknown[]): Promise<Reply> {
    return this.#ask({ method, args });
  }

  async close(): Promise<void> {
    if (this.#host) await this.#ask({ close: true });
  }

  kill(): void {
    killGroup(this.#host?.child.pid);
    this.#host = undefined;
  }

  #ask<T>(question: HostRequest): Promise<T> {
    return new Promise((resolve, reject) => {
      if (!this.#host) throw new Error("the adapter is not open");
      const { child, gone } = this.#host;
      void gone.then(reject);
      child.once("message", (answer: HostResponse) => {
        if ("crash" in answer) reject(new Error(answer.crash));
        else resolve(answer.value as T);
      });
      // A failed send means that the process is ending, and `gone` says why.
      child.send(question, () => {});
    });
  }
}
