/** The URL that logs are posted to. There is no default, so a log goes only where someone has said that it should. */
export function endpointFrom(given: string | undefined): URL {
  const { OTEL_EXPORTER_OTLP_LOGS_ENDPOINT: forLogs, OTEL_EXPORTER_OTLP_ENDPOINT: base } = process.env;
  const text = given ?? (forLogs || (base && `${base.replace(/\/$/, "")}/v1/logs`));
  if (!text) throw new Error("Name the receiver with --otlp URL, or set OTEL_EXPORTER_OTLP_ENDPOINT.");
  const url = URL.canParse(text) ? new URL(text) : undefined;
  if (url?.protocol !== "http:" && url?.protocol !== "https:") {
    throw new Error("Expected the receiver as an http:// or https:// URL, such as https://collector.example.com:4318.");
  }
  if (given !== undefined && url.pathname === "/") url.pathname = "/v1/logs";
  return url;
}

/** Leaves out the password and the query, which may hold a token. */
export function endpointName({ origin, pathname }: URL): string {
  return origin + pathname;
}
