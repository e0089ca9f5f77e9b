import type { TokenFormat } from "./format.js";

export const SECRET_STORES: readonly TokenFormat[] = [
  {
    kind: "vault-token",
    description: "HashiCorp Vault token",
    prefixes: "hvs. hvb. hvr.",
    body: /[\w-]{24,1024}/y,
    examples: { matching: "hvs.<w90>", notMatching: "hvs.<w23> xhvs.<w90>" },
  },
  {
    kind: "doppler-token",
    description: "Doppler token",
    prefixes: "dp.pt. dp.st. dp.sa. dp.ct. dp.scim. dp.audit.",
    body: /(?:[\w-]{2,35}\.)?[A-Za-z\d]{40,44}/y,
    examples: { matching: "dp.pt.<a43> dp.st.dev.<a43>", notMatching: "dp.pt.<a39> xdp.pt.<a43>" },
  },
  {
    kind: "onepassword-token",
    description: "1Password service account token",
    prefixes: "ops_eyJ",
    body: /[\w+/-]{100,4096}={0,3}/y,
    examples: { matching: "ops_eyJ<a300>", notMatching: "ops_eyJ<a99> xops_eyJ<a300>" },
  },
  {
    kind: "onepassword-secret-key",
    description: "1Password secret key",
    prefixes: "A3-",
    body: /[A-Z\d]{6}-[A-Z\d]{6}-?[A-Z\d]{5}(?:-[A-Z\d]{5}){3}/y,
    examples: {
      matching: "A3-<u6>-<u6>-<u5>-<u5>-<u5>-<u5>",
      notMatching: "A3-<u6>-<u5>-<u5>-<u5>-<u5>-<u5> xA3-<u6>-<u6>-<u5>-<u5>-<u5>-<u5>",
    },
  },
  {
    kind: "age-secret-key",
    description: "age identity",
    prefixes: "AGE-SECRET-KEY-1",
    body: /[A-Z\d]{58}/y,
    examples: { matching: "AGE-SECRET-KEY-1<u58>", notMatching: "AGE-SECRET-KEY-1<u57> AGE-SECRET-KEY-1<a58>" },
  },
  {
    kind: "jwt",
    description: "JSON Web Token",
    prefixes: "eyJ",
    body: /[\w-]{8,2048}\.(?:ey[\w-]{6,8192}|e30|[\w-]{0,1024}\.[\w-]{16}\.[\w-]{8,4096})\.[\w-]{10,2048}/y,
    lead: /(?<![\w-])|(?<=\\[nrt]|%[\dA-F]{2}|\[[\d;]{0,32}[mK])/y,
    examples: { matching: "eyJ<w33>.eyJ<w80>.<w43>", notMatching: "eyJ<w33>.eyJ<w4>.<w43>" },
  },
  {
    kind: "note-signing-key",
    description: "Signed-note private key, such as an audit log's",
    prefixes: "PRIVATE+KEY+",
    body: /[^\s+]{1,256}\+[a-f\d]{8}\+[A-Za-z\d+/]{44}/y,
    examples: {
      matching: "PRIVATE+KEY+asw.local/log+<h8>+<b44>",
      notMatching: "PRIVATE+KEY+asw.local/log+<h8>+<b43> xPRIVATE+KEY+asw.local/log+<h8>+<b44>",
    },
  },
  // "-----BEGIN " and the start of a private key's label, in base64, as Kubernetes stores it.
  {
    kind: "private-key",
    description: "A private key in base64",
    prefixes: "LS0tLS1CRUdJTi",
    body: /B(?:QUklWQVRF|SU0EgUFJJ|FQyBQUklW|PUEVOU1NI|FTkNSWVBU)[A-Za-z\d+/]{40,12000}={0,2}/y,
    examples: {
      matching: "LS0tLS1CRUdJTiBQUklWQVRF<b400>",
      notMatching: "LS0tLS1CRUdJTiBQUklWQVRF<b39> xLS0tLS1CRUdJTiBQUklWQVRF<b400>",
    },
  },
];
