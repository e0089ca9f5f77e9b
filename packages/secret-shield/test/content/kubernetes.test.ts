import { expect, it } from "vitest";
import { redact, SecretShield } from "../../src/index.js";

const secret = { apiVersion: "v1", data: { a: "@", "b.txt": "@" }, kind: "Secret", metadata: { name: "db" } };
const map = "apiVersion: v1\ndata:\n  colour: Ymx1ZQ==\nkind: ConfigMap\n";
const item = (yaml: string) => `- ${yaml.trimEnd().replaceAll("\n", "\n  ")}\n`;
const printed = "apiVersion: v1\ndata:\n  a: @\n  b.txt: @\nkind: Secret\nmetadata:\n  name: db\ntype: Opaque\n";
const written = 'kind: Secret\nmetadata:\n  name: db\n\nstringData:\n  # note\n  a: "@"\n  file: |\n    @\n    @\n';

it.each([
  ["as kubectl prints it", printed],
  ["as people write it", written],
  ["with CRLF and a BOM", `\ufeff${written.replaceAll("\n", "\r\n")}`],
  ["between other documents", `${map}---\n${printed}---\n${map}`],
  ["in a list", `apiVersion: v1\nitems:\n${[map, printed, map, printed].map(item).join("")}kind: List\n`],
  ["in a diff", printed.replace(/^(?=.)/gm, "+")],
  ["as JSON", JSON.stringify(secret, null, 4)],
  ["as compact JSON", JSON.stringify(secret)],
  ["in an annotation", JSON.stringify({ applied: JSON.stringify(secret) })],
  ["in flow style", "kind: Secret\ndata: {a: @, b: @}\n"],
])("masks the data of a Secret %s, also in a stream", (_, template) => {
  const text = template.replaceAll("@", "YWRtaW4=");
  const expected = template.replaceAll("@", "[REDACTED:kubernetes-secret]");
  expect(redact(text)).toBe(expected);
  expect(redact(expected)).toBe(expected);
  const redactor = new SecretShield().createRedactor();
  expect([...text].map((character) => redactor.write(character)).join("") + redactor.end()).toBe(expected);
});

it.each([
  "kind: Secret\ndata:\n  a: {{ .Values.a | b64enc }}\n  b: <base64 value>\n  c:\n",
  `${map}ref:\n  kind: Secret\n  name: db\n`,
  "kind: SecretStore\ndata:\n  a: value\n",
])("leaves %j alone", (text) => {
  expect(redact(text)).toBe(text);
});
