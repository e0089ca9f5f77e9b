import { type Decision, type Effect, isWithin, type Judgement, PolicyError } from "@asw/core";
import type { Sandbox as Wrapper } from "@asw/core/processes";
import { type Grants, type Report, Sandbox } from "@asw/sandbox";
import type { Permit, Pipeline } from "../../pipeline/pipeline.js";
import { type Confinement, type Occasion, RevertLog } from "../confinement.js";
import { sandboxRules } from "../rules.js";
import { admitForwarded, CommandConnections, forwardedPorts } from "./connections.js";
import { grantsOf, localPorts } from "./grants.js";
import { notesOn } from "./notes.js";

/** `commands.confine: true`: runs every command apart from the machine. */
export class Isolation implements Confinement {
  readonly isolates = true;
  readonly #pipeline: Pipeline;
  readonly #sandbox: Sandbox;
  /** The `seq` of each running command's decision. */
  readonly #running = new Set<number>();
  readonly #jobs = new Set<number>();
  #hasToldOfHiddenFiles = false;

  constructor(pipeline: Pipeline) {
    this.#pipeline = pipeline;
    this.#sandbox = new Sandbox(sandboxRules(pipeline.judge, pipeline.journal.file));
  }

  problem(): Promise<Decision | undefined> {
    return this.#sandbox.problem();
  }

  sandbox({ judgements, seq, signal }: Permit, { request, background }: Occasion): Wrapper {
    const { judge, journal } = this.#pipeline;
    const judgement = judgements[0] as Judgement;
    const { effects } = judgement;
    return async (launch, start, remark) => {
      const ended = new AbortController();
      const command = { request, judgement, seq, signal: AbortSignal.any([signal, ended.signal]) };
      const connections = new CommandConnections(this.#pipeline, command);
      const granted = grantsOf(effects, judge);
      const network = this.#proxied(connections) ?? (await this.#withoutProxy(granted.network, effects, background));
      const grants: Grants = { ...granted, network, background };
      const reverts = new RevertLog(journal, seq, remark);
      this.#running.add(seq);
      if (background) this.#jobs.add(seq);
      const report = await this.#sandbox.run(launch, start, grants, reverts.add).finally(() => {
        this.#running.delete(seq);
        this.#jobs.delete(seq);
        ended.abort();
        return connections.settled();
      });
      if (launch.argv[0] === "git") throwIfGitRefused(report);

      const isNews = (): boolean => this.#isNews();
      const refusals = [...connections.refusals].map((refusal) => `The proxy refused a connection. ${refusal}`);
      const limits = notesOn({ report, grants, effects, cwd: launch.cwd, isNews }, judge);
      const notes = [...new Set([...(report.result.notes ?? []), ...refusals, ...limits, ...reverts.reasons])];
      return notes.length > 0 ? { ...report.result, notes } : report.result;
    };
  }

  tempRootOf(real: string): string | undefined {
    const isInRoots = this.#pipeline.judge.pathGuard.readRoots.some((root) => isWithin(root, real));
    return isInRoots ? undefined : this.#sandbox.tempRootOf(real);
  }

  close(): Promise<void> {
    return this.#sandbox.close();
  }

  /** With a `network` key, every command runs behind the proxy, whatever its effects. */
  #proxied(connections: CommandConnections): Grants["network"] | undefined {
    const { network } = this.#pipeline.judge.policy;
    if (!network) return undefined;
    return {
      guard: (target, resolve) => connections.guard(target, resolve),
      expose: network.expose,
      forward: forwardedPorts(network),
      // A forwarded port is shared, so the log names a command only if no other can have connected.
      admitForwarded: (port) =>
        admitForwarded(this.#pipeline, this.#running.size === 1 ? [...this.#running][0] : undefined, port),
    };
  }

  /** Jobs share a loopback with the commands beside them, so that the agent can reach its own dev server. */
  async #withoutProxy(
    granted: Grants["network"],
    effects: readonly Effect[],
    background: boolean,
  ): Promise<Grants["network"]> {
    if (granted === "none") return background || this.#jobs.size > 0 ? "private" : "none";
    const served = await Promise.all(
      localPorts(effects).map((port) => port !== undefined && this.#sandbox.serves(port)),
    );
    return served.every(Boolean) ? "private" : granted;
  }

  #isNews(): boolean {
    const isNews = !this.#hasToldOfHiddenFiles;
    this.#hasToldOfHiddenFiles = true;
    return isNews;
  }
}

/** A lone git command that was stopped has done nothing, so the caller gets a refusal like any other. */
function throwIfGitRefused({ gitRefusals: [reason] }: Report): void {
  if (reason !== undefined) throw new PolicyError({ verdict: "deny", rule: "confine.git", reason });
}
