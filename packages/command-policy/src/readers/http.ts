// HTTP clients: where a request goes, whether it only fetches, and whether it destroys.

import { basename } from "node:path";
import { losesData } from "../calls/embedded/sql-statements.js";
import type { Findings } from "../calls/findings.js";
import type { ProgramCall } from "../calls/program-call.js";
import { hasKnownShape, isKnown, UNKNOWN } from "../model/text.js";
import { bundle } from "../paths/folders.js";
import { unpackInto } from "./file-tools.js";

interface Request {
  addresses: readonly string[];
  /** The methods that the words name. */
  methods: readonly string[];
  headers: readonly string[];
  bodies: readonly string[];
  /** Whether it may send more than its address and headers. */
  sends: boolean;
}

/** Many services take a POST to such a path in place of DELETE. */
const DESTROYING_PATH =
  /\/(?:_|do|batch|bulk)?[-_]?(?:delete|destroy|purge|truncate|wipe)(?:[-_]\w+|All)?\/?(?:[?#]|$)/i;
const DESTROYING_MUTATION = /\bmutation\b[^{]{0,200}\{\s*\w{0,40}?(?:delete|destroy|purge)/i;
const METHOD = /^(?:get|head|post|put|patch|delete|options)$/i;

export function readCurl(call: ProgramCall): Findings {
  const words = [...call.operands, ...call.values("--url")];
  const isFile = (word: string): boolean => /^file:/i.test(word);
  for (const address of words.filter(isFile)) {
    const path = address.replace(/^file:(?:\/\/[^/]*)?/i, "");
    if (/[%{[]/.test(path)) call.report("command.unclear", "file:");
    call.use(path, call.has("-T") ? "write" : "read");
  }
  // curl expands braces in the name of an upload by itself.
  for (const name of call.values("-T").filter((word) => /[{[]/.test(word))) {
    const [, before, list, after] = /^([^{[]*)\{([^{}[]*)\}([^{[]*)$/.exec(name) ?? [];
    for (const each of list?.split(",").map((item) => before + item + after) ?? [UNKNOWN]) bundle(call, each);
  }
  if (call.values("-Q").some((command) => /^[-+*]*(?:dele|rmd|rm|rmdir)\s/i.test(command)))
    call.report("command.irreversible", "--quote", { says: "deletes on the other side" });

  const bodies = call.values("-d", "-F", "--data-raw");
  const sends = (bodies.length > 0 && !call.has("-G")) || call.has("-T", "-Q", "--form-string");
  const addresses = words.filter((word) => !isFile(word));
  judgeRequest(call, { addresses, methods: call.values("-X"), headers: call.values("-H"), bodies, sends });

  const [folder = "."] = call.values("--output-dir");
  const found = call.has("-O") ? saveByName(call, words, folder) : {};
  for (const name of call.values("-o")) call.use(call.has("--output-dir") ? `${folder}/${name}` : name, "write");
  for (const [, name = ""] of call
    .values("-w")
    .join()
    .matchAll(/%output\{(?:>>)?([^}]*)\}/g))
    call.use(name, "write");
  return found;
}

export function readWget(call: ProgramCall): Findings {
  const bodies = call.values("--post-data");
  const sends = call.has("--post-data", "--post-file");
  judgeRequest(call, {
    addresses: call.operands,
    methods: call.values("--method"),
    headers: call.values("--header"),
    bodies,
    sends,
  });
  if (call.has("-O", "--spider")) return {};
  saveByName(call, call.operands, call.values("-P")[0] ?? ".");
  // It never overwrites, but picks another name.
  return { changesMore: true };
}

/** `http [METHOD] URL ITEM…`, where ":3000" is short for localhost. An item is a header, a query or a field. */
export function readHttpie(call: ProgramCall): Findings {
  const [first = ""] = call.operands;
  const methods = call.operands.length > 1 && (METHOD.test(first) || /^[A-Z]+$/.test(first)) ? [first] : [];
  const [address, ...items] = call.operands.slice(methods.length);
  if (address === undefined) return {};
  const headers = items.filter((item) => /^[\w-]+:(?!=)/.test(item));
  const bodies = items.filter((item) => !/^[\w-]+(?::(?!=)|==)/.test(item));
  const sends = bodies.length > 0 || call.has("--raw") || call.scope.stdin.length > 1;
  judgeRequest(call, {
    addresses: [address.replace(/^:(?=\/|$)|^(?=:\d)/, "localhost")],
    methods,
    headers,
    bodies,
    sends,
  });
  return call.has("-d") && !call.has("-o") ? unpackInto(call, ".") : {};
}

/** For clients that know their server, such as `gh api`, and take the method after `-X`. */
export function readApiCall(call: ProgramCall): void {
  const bodies = call.values("-f", "-F");
  judgeRequest(call, { addresses: [], methods: call.values("-X"), headers: call.values("-H"), bodies, sends: true });
}

function judgeRequest(call: ProgramCall, request: Request): void {
  const overrides = request.headers.flatMap(
    (header) => /^x-(?:http-)?method(?:-override)?:\s*(.*)/is.exec(header)?.[1] ?? [],
  );
  const methods = [...request.methods, ...overrides].map((method) => method.trim().toUpperCase());
  const onlyFetches = !request.sends && methods.every((method) => method === "GET" || method === "HEAD");
  // A flag that the table does not list may send something.
  const isPlain = onlyFetches && call.args.flags.every(({ flag }) => flag !== undefined);
  for (const address of request.addresses)
    call.reach(address, { plain: isPlain && /^https?:\/\/|^(?!.*:\/\/)/is.test(address) });

  if (!methods.every(isKnown)) call.report("command.unclear", "-X", { says: "uses a method that is not known yet" });
  const destroys =
    methods.some((method) => method === "DELETE" || method === "PURGE") ||
    (!onlyFetches && request.addresses.some((address) => DESTROYING_PATH.test(address))) ||
    request.bodies.some(isDestroyingBody);
  if (destroys)
    call.report("command.irreversible", "-X DELETE", {
      says: "asks a server to delete something, which cannot be undone",
    });
}

function isDestroyingBody(body: string): boolean {
  const statement =
    /^(?:\w+=)?\s*((?:drop|truncate)\s+(?:table|database|schema|measurement)\s.*|delete\s+from\s.*)/is.exec(body)?.[1];
  // Rails and Laravel take the method from a form field.
  if (/(?:^|&)_method=delete(?:&|$)/i.test(body)) return true;
  return DESTROYING_MUTATION.test(body) || (statement !== undefined && losesData(statement));
}

function saveByName(call: ProgramCall, addresses: readonly string[], folder: string): Findings {
  let found: Findings = {};
  for (const address of addresses) {
    const name = basename(address.replace(/[?#].*/s, ""));
    if (hasKnownShape(name)) call.use(`${folder}/${name}`, "write");
    else found = unpackInto(call, folder);
  }
  return found;
}
