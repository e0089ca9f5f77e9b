// Sends URL so many records like those of `asw audit export`, with the exporter alone: nothing is read, checked or saved.
import { OTLPLogExporter } from "@opentelemetry/exporter-logs-otlp-http";
import { resourceFromAttributes } from "@opentelemetry/resources";

const [url, count, body = ""] = process.argv.slice(2);
const { event, hash } = JSON.parse(body) as { event: Record<string, string>; hash: string };
const exporter = new OTLPLogExporter({ url });
const now: [number, number] = [Math.floor(Date.now() / 1000), 0];
const record = {
  eventName: "asw.audit.event",
  body,
  attributes: {
    "asw.part": 1,
    "asw.actor": event.actor,
    "asw.type": event.type,
    "asw.verdict": event.verdict,
    "asw.rule": event.rule,
    "asw.seq": event.seq,
    "log.record.uid": hash,
  },
  hrTime: now,
  hrTimeObserved: now,
  severityText: "INFO",
  severityNumber: 9,
  resource: resourceFromAttributes({ "service.name": "asw" }),
  instrumentationScope: { name: "asw.audit" },
  droppedAttributesCount: 0,
};
for (let left = Number(count); left > 0; left -= 512) {
  const batch = Array.from({ length: Math.min(512, left) }, () => record);
  const { error } = await new Promise<{ error?: Error }>((done) => exporter.export(batch, done));
  if (error) throw error;
}
await exporter.shutdown();
