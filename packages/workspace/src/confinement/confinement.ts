import { hash } from "node:crypto";
import { type Decision, isWithin, type Judgement, PolicyError } from "@asw/core";
import type { Sandbox as Wrapper } from "@asw/core/processes";
import { type Grants, type Report, Sandbox } from "@asw/sandbox";
import type { Request } from "../judge/requests.js";
import type { Permit, Pipeline } from "../pipeline/pipeline.js";
import { admitForwarded, CommandConnections, forwardedPorts } from "./connections.js";
import { grantsOf } from "./grants.js";
import { notesOn } from "./notes.js";
import { sandboxRules } from "./rules.js";

/** Tells the sandbox what the policy allows each command, and tells the log and the caller what came of that. */
export class Confinement {
  readonly #pipeline: Pipeline;
  readonly #sandbox: Sandbox;
  /** The `seq` of each running command's decision. */
  readonly #running = new Set<number>();
  /** Digests of the notes that are given only once, each with its command. */
  readonly #said = new Set<string>();

  constructor(pipeline: Pipeline) {
    this.#pipeline = pipeline;
    this.#sandbox = new Sandbox(sandboxRules(pipeline.judge, pipeline.journal.file));
  }

  /** Why commands cannot be confined here, if so. */
  problem(): Promise<Decision | undefined> {
    return this.#sandbox.problem();
  }

  /** Wraps the launch of a command that may run. */
  sandbox(
    { judgements, seq, signal }: Permit,
    { request, background }: { request: Request; background: boolean },
  ): Wrapper {
    const { judge, journal } = this.#pipeline;
    const judgement = judgements[0] as Judgement;
    const { effects } = judgement;
    return async (launch, start, remark) => {
      const ended = new AbortController();
      const command = { request, judgement, seq, signal: AbortSignal.any([signal, ended.signal]) };
      const connections = new CommandConnections(this.#pipeline, command);
      const grants: Grants = { ...grantsOf(effects, judge), ...this.#proxied(connections), background };
      const reverts: string[] = [];
      this.#running.add(seq);
      const report = await this.#sandbox
        .run(launch, start, grants, (reverted) => {
          reverts.push(reverted.reason);
          remark(`asw: ${reverted.reason}`);
          void journal.note("warning", { decision: seq, rule: "confine.undone", ...reverted });
        })
        .finally(() => {
          this.#running.delete(seq);
          ended.abort();
          return connections.settled();
        });
      if (launch.argv[0] === "git") throwIfGitRefused(report);

      const isNews = (note: string): boolean => this.#isNews(JSON.stringify([request, note]));
      const refusals = [...connections.refusals].map((refusal) => `The proxy refused a connection. ${refusal}`);
      const limits = notesOn({ report, grants, effects, cwd: launch.cwd, isNews }, judge);
      const notes = [...new Set([...(report.result.notes ?? []), ...refusals, ...limits, ...reverts])];
      return notes.length > 0 ? { ...report.result, notes } : report.result;
    };
  }

  /** The folder that a real path is to be read under, if commands see it in their private /tmp. */
  tempRootOf(real: string): string | undefined {
    const isInRoots = this.#pipeline.judge.pathGuard.readRoots.some((root) => isWithin(root, real));
    return isInRoots ? undefined : this.#sandbox.tempRootOf(real);
  }

  close(): Promise<void> {
    return this.#sandbox.close();
  }

  /** With a `network` key, every command runs behind the proxy, whatever its effects. */
  #proxied(connections: CommandConnections): Partial<Grants> {
    const { network } = this.#pipeline.judge.policy;
    if (!network) return {};
    return {
      network: {
        guard: (target, resolve) => connections.guard(target, resolve),
        expose: network.expose,
        forward: forwardedPorts(network),
        // A forwarded port is shared, so the log names a command only if no other can have connected.
        admitForwarded: (port) =>
          admitForwarded(this.#pipeline, this.#running.size === 1 ? [...this.#running][0] : undefined, port),
      },
    };
  }

  #isNews(text: string): boolean {
    const digest = hash("sha256", text);
    const isNews = !this.#said.has(digest);
    this.#said.add(digest);
    return isNews;
  }
}

/** A lone git command that was stopped has done nothing, so the caller gets a refusal like any other. */
function throwIfGitRefused({ gitRefusals: [reason] }: Report): void {
  if (reason !== undefined) throw new PolicyError({ verdict: "deny", rule: "confine.git", reason });
}
