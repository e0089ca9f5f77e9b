import { type Decision, type Judgement, judgementOf, show } from "@asw/core";
import type { Address } from "@asw/sandbox";
import { listedDecision } from "../../judge/judge-hosts.js";
import type { Request } from "../../judge/requests.js";
import type { Pipeline } from "../../pipeline/pipeline.js";
import { formatHost, type Host, isAddress, parseHost } from "../../policy/hosts.js";
import type { NetworkPolicy } from "../../policy/policy.js";

/** A command that runs behind the proxy. */
export interface ProxiedCommand {
  request: Request;
  judgement: Judgement;
  /** The `seq` of its decision event. */
  seq: number;
  /** Aborts once it has ended, which withdraws its open questions. */
  signal: AbortSignal;
}

type Ruling = Decision & { approved?: boolean };

const NO_LISTS: NetworkPolicy = { allow: [], deny: [], expose: [] };
const MAX_REFUSALS = 10;
const NOT_RECORDED: Decision = {
  verdict: "deny",
  rule: "audit.failed",
  reason: "The connection could not be written to the audit log.",
};

/** Decides, and records, each connection that one command asks the proxy for. */
export class CommandConnections {
  /** What the command was refused, one sentence for each host. */
  readonly refusals: Set<string> = new Set();
  readonly #pipeline: Pipeline;
  readonly #command: ProxiedCommand;
  /** A person is asked about a host once for a command, however many connections it opens. */
  readonly #answers = new Map<string, Promise<Ruling>>();
  readonly #pending = new Set<Promise<unknown>>();

  constructor(pipeline: Pipeline, command: ProxiedCommand) {
    this.#pipeline = pipeline;
    this.#command = command;
  }

  /** The sandbox's `ConnectionGuard`. */
  guard(target: string, resolve: () => Promise<Address[]>): Promise<Address[] | string> {
    const answer = this.#answer(target, resolve).finally(() => this.#pending.delete(answer));
    this.#pending.add(answer);
    return answer;
  }

  /** Resolves once every decision is on record. */
  async settled(): Promise<void> {
    await Promise.allSettled(this.#pending);
  }

  async #answer(target: string, resolve: () => Promise<Address[]>): Promise<Address[] | string> {
    const host = parseHost(target);
    let ruling = host ? await this.#byName(host) : invalidHost(target);
    const addresses = isAllowed(ruling) ? await resolve() : [];
    const lists = this.#pipeline.judge.policy.network ?? NO_LISTS;
    // An upstream proxy picks an address by itself, so all of them must be acceptable.
    const objection = host && addresses.map((address) => addressObjection(lists, host, address)).find(Boolean);
    if (objection) ruling = { ...objection, approved: ruling.approved };

    const shown = host ? formatHost(host) : target;
    if (!(await recordConnection(this.#pipeline, this.#command.seq, shown, ruling))) ruling = NOT_RECORDED;
    if (isAllowed(ruling)) return addresses;
    const refusal = [ruling.reason, ruling.hint].filter(Boolean).join(" ");
    if (this.refusals.size < MAX_REFUSALS) this.refusals.add(refusal);
    return refusal;
  }

  #byName(host: Host): Ruling | Promise<Ruling> {
    const { network = NO_LISTS } = this.#pipeline.judge.policy;
    const listed = listedDecision(network, host);
    if (listed) return listed;
    const name = formatHost(host);
    const answer = this.#answers.get(name) ?? this.#ask(host);
    this.#answers.set(name, answer);
    return answer;
  }

  async #ask(host: Host): Promise<Ruling> {
    const { request, judgement, signal } = this.#command;
    const name = formatHost(host);
    const question: Decision = {
      verdict: this.#pipeline.judge.policy.preset === "strict" ? "deny" : "ask",
      rule: "command.network",
      reason: `The command connects to ${show(name)}, which network.allow does not list.`,
      hint: "If it is needed, the user can add it to network.allow.",
    };
    if (question.verdict === "deny") return question;
    if (judgement.verdict === "ask" && namesHost(judgement, name)) return { ...question, approved: true };
    const asked = judgementOf([{ ...question, kind: "network", target: name, host: name }]);
    const consent = await this.#pipeline.approvals.ask(request, asked, signal);
    if (consent.approved) return { ...question, approved: true };
    return { ...question, reason: `${question.reason} ${consent.objection}`, approved: false };
  }
}

/** Decides and records a connection to a port of this machine that `network.allow` lists. */
export async function admitForwarded(pipeline: Pipeline, seq: number | undefined, port: number): Promise<boolean> {
  const host = { name: "localhost", port };
  const ruling = listedDecision(pipeline.judge.policy.network ?? NO_LISTS, host);
  if (!ruling) return false;
  return (await recordConnection(pipeline, seq, formatHost(host), ruling)) && isAllowed(ruling);
}

/** The ports of this machine that `network.allow` lists. */
export function forwardedPorts({ allow }: NetworkPolicy): number[] {
  return allow.map(parseHost).flatMap((host) => (host?.name === "localhost" ? (host.port ?? []) : []));
}

/** Why a host may not be reached at this address, if so. Whoever controls a name can make it lead anywhere. */
export function addressObjection(
  lists: Pick<NetworkPolicy, "allow" | "deny">,
  host: Host,
  { address, isPublic }: Address,
): Decision | undefined {
  const place = { name: parseHost(address.replace(/%.*/, ""))?.name ?? address, port: host.port };
  const listed = listedDecision(lists, place);
  if (listed) return listed.verdict === "deny" ? listed : undefined;
  // An address that the command spelt out has been decided on as such.
  if (isPublic || (isAddress(host) && host.name === place.name)) return undefined;
  return {
    verdict: "deny",
    rule: "network.private",
    reason: `${show(host.name)} leads to ${address}, which is a loopback, private or link-local address.`,
    hint: `If that is intended, the user can add ${show(formatHost(place))} to network.allow.`,
  };
}

/** No record, no connection. */
function recordConnection(
  { journal }: Pipeline,
  seq: number | undefined,
  host: string,
  ruling: Ruling,
): Promise<boolean> {
  const { verdict, rule, reason, approved } = ruling;
  return journal.record("network", { decision: seq, host, verdict, rule, reason, approved }).then(
    () => true,
    () => false,
  );
}

/** A person who has approved a command that names a host is not asked about that host again. */
function namesHost({ effects }: Judgement, name: string): boolean {
  return effects.some(({ host, defaultPort, rule }) => {
    const named = host === undefined || rule === "command.script" ? undefined : parseHost(host);
    return named !== undefined && formatHost({ port: defaultPort, ...named }) === name;
  });
}

function invalidHost(target: string): Ruling {
  return { verdict: "deny", rule: "network.deny", reason: `${show(target)} is not a valid host.` };
}

function isAllowed({ verdict, approved }: Ruling): boolean {
  return verdict === "allow" || (verdict === "ask" && approved === true);
}
