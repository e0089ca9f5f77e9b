// The process in which an adapter module lives. Arguments: the module's URL and the name of its export.
import type { Adapter, AdapterContext } from "../adapter.js";
import { replyOf } from "./reply.js";
import { type Capability, FEATURES, METHODS, type Method } from "./target.js";

export type HostRequest = { open: AdapterContext } | { method: Method; args: unknown[] } | { close: true };
export type HostResponse = { value: unknown } | { crash: string };

const [url = "", exportName = "default"] = process.argv.slice(2);
const proxyVariables = Object.entries(process.env).filter(([name]) => /_proxy$/i.test(name));
let adapter: Adapter = {};

process.on("disconnect", () => process.exit());
process.on("message", (question: HostRequest) => {
  answer(question).then(
    (value) => process.send?.({ value: value ?? null }),
    (error: unknown) => process.send?.({ crash: String(error) }),
  );
});

async function answer(question: HostRequest): Promise<unknown> {
  if ("open" in question) return open(question.open);
  if ("method" in question) return replyOf(adapter, question.method, question.args);
  await adapter.close?.();
}

async function open(context: AdapterContext): Promise<Capability[]> {
  // The root may be a new folder under the old name.
  process.chdir(context.root);
  // A script's request must stay on this machine, so the user's own proxy is hidden while one may be made.
  for (const [name, value] of proxyVariables) {
    if (context.filterNetwork) delete process.env[name];
    else process.env[name] = value;
  }
  const openAdapter: unknown = (await import(url))[exportName];
  if (typeof openAdapter !== "function") {
    throw new Error(`expected a function as the ${exportName} export of ${url}, got ${typeof openAdapter}`);
  }
  adapter = await openAdapter(context);
  if (typeof adapter !== "object" || !adapter) throw new Error(`expected an object of methods from ${url}`);
  const features = FEATURES.filter((name) => Array.isArray(adapter.features) && adapter.features.includes(name));
  return [
    ...METHODS.filter((method) => typeof adapter[method] === "function"),
    ...features.map((name) => `feature ${name}` as const),
  ];
}
