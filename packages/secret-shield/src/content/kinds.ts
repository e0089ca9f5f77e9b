import { tokenFormats } from "../tokens/all.js";

export interface ContentKind {
  kind: string;
  description: string;
}

const GENERAL_KINDS: readonly ContentKind[] = [
  {
    kind: "private-key",
    description: "A PEM, OpenSSH, PGP or PuTTY private key: whole, cut short, escaped or in base64",
  },
  { kind: "url-password", description: "A password or token before the host of a URL, or after curl's --user" },
  { kind: "webhook-url", description: "The secret path of a Slack, Discord, Teams or Zapier webhook" },
  { kind: "signed-url", description: "The signature of a signed S3, Google Cloud Storage or Azure URL" },
  { kind: "authorization-header", description: "The credentials in an Authorization header, or after Bearer" },
  { kind: "session-cookie", description: "The value of a session cookie in a Cookie or Set-Cookie header" },
  { kind: "password", description: "The password given to mysql, sshpass or docker login, or after IDENTIFIED BY" },
  { kind: "kubernetes-secret", description: "A value under data or stringData in a Kubernetes Secret" },
  { kind: "secret-assignment", description: "A literal given to a name such as password, secret, token or API key" },
  {
    kind: "known-value",
    description:
      "A value learnt from a .env file or the environment, or given to the shield: whole, in part, encoded or in a dump",
  },
  { kind: "custom", description: "A match of secrets.patterns" },
];

/** Every kind that a finding can have, once each. */
export function contentKinds(): ContentKind[] {
  const all = [...GENERAL_KINDS, ...tokenFormats()];
  return all
    .filter(({ kind }, index) => all.findIndex((other) => other.kind === kind) === index)
    .map(({ kind, description }) => ({ kind, description }));
}
