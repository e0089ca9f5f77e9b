import { hostname, userInfo } from "node:os";
import { attempt } from "@asw/core/files";
import type { OTLPLogExporter } from "@opentelemetry/exporter-logs-otlp-http";
import manifest from "../../../../package.json" with { type: "json" };
import { endpointName } from "./endpoint.js";
import type { LogRecord } from "./records.js";

export interface Receiver {
  /** Resolves only if the receiver has taken every record. One call at a time. */
  send(records: LogRecord[]): Promise<void>;
  close(): Promise<void>;
}

export class NotDelivered extends Error {}

const SEVERITY_NUMBERS = { INFO: 9, WARN: 13, ERROR: 17 };
const SCOPE = { name: "asw.audit", version: manifest.version };

/** Loads OpenTelemetry, which no other command needs. Its exporter reads the standard variables by itself. */
export async function openReceiver(endpoint: URL, log: { project: string; file: string }): Promise<Receiver> {
  const { diag, DiagLogLevel } = await import("@opentelemetry/api");
  const { detectResources, envDetector, resourceFromAttributes } = await import("@opentelemetry/resources");
  const agent = (await import("./proxy.js")).proxyAgentFor(endpoint);
  const exporter = new (await exporterClass())({ url: endpoint.href, httpAgentOptions: agent && (() => agent) });
  const resource = resourceFromAttributes({
    "service.name": "asw",
    "service.version": manifest.version,
    "user.name": attempt(() => userInfo().username),
    "host.name": hostname(),
    "asw.project": log.project,
    "log.file.path": log.file,
  }).merge(detectResources({ detectors: [envDetector] }));

  // The exporter counts a partial or unreadable answer as a success, and mentions it only in a warning.
  const warnings: unknown[][] = [];
  const note = (...words: unknown[]): unknown => warnings.push(words);
  diag.setLogger({ error: note, warn: note, info: note, debug: note, verbose: note }, DiagLogLevel.WARN);

  return {
    async send(records): Promise<void> {
      warnings.length = 0;
      const hrTimeObserved = hrTime(Date.now());
      const readable = records.map(({ eventName, timeMs, severity, body, attributes }) => ({
        eventName,
        body,
        attributes,
        hrTime: hrTime(timeMs),
        hrTimeObserved,
        severityText: severity,
        severityNumber: SEVERITY_NUMBERS[severity],
        resource,
        instrumentationScope: SCOPE,
        droppedAttributesCount: 0,
      }));
      const { code, error } = await new Promise<{ code: number; error?: Error }>((done) =>
        exporter.export(readable, done),
      );
      const failure = code === 0 ? warnings.map(refusalIn).find(Boolean) : describeFailure(error);
      if (failure) throw new NotDelivered(`${endpointName(endpoint)} did not take all that was sent: ${failure}.`);
    },
    close: () => exporter.shutdown(),
  };
}

async function exporterClass(): Promise<
  new (
    ...config: ConstructorParameters<typeof OTLPLogExporter>
  ) => OTLPLogExporter
> {
  const { OTEL_EXPORTER_OTLP_LOGS_PROTOCOL: forLogs, OTEL_EXPORTER_OTLP_PROTOCOL: forAll } = process.env;
  const protocol = (forLogs || forAll || "http/json").trim().toLowerCase();
  if (protocol === "http/json") return (await import("@opentelemetry/exporter-logs-otlp-http")).OTLPLogExporter;
  if (protocol === "http/protobuf") return (await import("@opentelemetry/exporter-logs-otlp-proto")).OTLPLogExporter;
  throw new Error(`Expected OTEL_EXPORTER_OTLP_LOGS_PROTOCOL to be http/json or http/protobuf, got ${protocol}.`);
}

/** Any warning counts as a refusal, except a partial success that rejects no record and only gives advice. */
function refusalIn([message, detail]: unknown[]): string | undefined {
  if (message !== "Received Partial Success response:") return "its answer is not an OTLP response";
  const { rejectedLogRecords = 0, errorMessage } = JSON.parse(String(detail)) as Record<string, unknown>;
  if (Number(rejectedLogRecords) === 0) return undefined;
  return `it rejected ${rejectedLogRecords} of the records (${errorMessage || "no reason given"})`;
}

function describeFailure(error: (Error & { code?: unknown }) | undefined): string {
  if (typeof error?.code === "number") return `HTTP ${error.code} ${error.message}`;
  return error?.message || String(error?.code ?? "no reason given");
}

function hrTime(ms: number): [number, number] {
  return [Math.floor(ms / 1000), (ms % 1000) * 1e6];
}
