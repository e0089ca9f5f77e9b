import { readFileSync } from "node:fs";
import type { Agent } from "node:http";
import { HttpProxyAgent } from "http-proxy-agent";
import { HttpsProxyAgent } from "https-proxy-agent";
import { getProxyForUrl } from "proxy-from-env";

/** The exporter reads these for its own agent only. */
const TLS_VARIABLES = { ca: "CERTIFICATE", cert: "CLIENT_CERTIFICATE", key: "CLIENT_KEY" };

/** The way through the proxy that HTTP_PROXY, HTTPS_PROXY and NO_PROXY choose for the receiver, if they choose one. */
export function proxyAgentFor(endpoint: URL): Agent | undefined {
  const proxy = getProxyForUrl(endpoint.href);
  if (proxy === "") return undefined;
  if (!/^https?:/.test(proxy) || !URL.canParse(proxy)) {
    throw new Error(
      "Expected the proxy as an http:// or https:// URL. Mend its variable, or add the receiver to NO_PROXY.",
    );
  }
  if (endpoint.protocol === "http:") return new HttpProxyAgent(proxy);
  const tls = tlsSettings();
  // What this agent is given applies to the proxy. The receiver's settings belong to each connection.
  return new (class extends HttpsProxyAgent<string> {
    override connect(
      ...[request, options]: Parameters<HttpsProxyAgent<string>["connect"]>
    ): ReturnType<HttpsProxyAgent<string>["connect"]> {
      return super.connect(request, { ...options, ...tls });
    }
  })(proxy);
}

function tlsSettings(): Record<string, Buffer> {
  const settings = Object.entries(TLS_VARIABLES).flatMap(([option, name]) => {
    const file = process.env[`OTEL_EXPORTER_OTLP_LOGS_${name}`] || process.env[`OTEL_EXPORTER_OTLP_${name}`];
    return file ? [[option, readFileSync(file)] as const] : [];
  });
  return Object.fromEntries(settings);
}
