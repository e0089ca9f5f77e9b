// Ed25519 keys in the text forms of C2SP signed-note and Go's sumdb/note.
import { createPrivateKey, createPublicKey, hash, type KeyObject, randomBytes, randomUUID } from "node:crypto";
import fs from "node:fs";
import { dirname, join } from "node:path";
import { hasCode, stateFolder } from "@asw/core/files";
import { AuditError } from "../base/errors.js";
import {
  flushFolderOf,
  makePrivateFolder,
  openPrivate,
  PRIVATE_FILE,
  readIfPresent,
  writeWhole,
} from "../base/files.js";
import { shellWord } from "../base/remedies.js";

export interface NoteKey {
  name: string;
  /** Four bytes, in hex, that pair a signature with its key. */
  id: string;
  key: KeyObject;
}

export interface Signer extends NoteKey {
  publicKey: string;
}

const ED25519 = 1;
const PRIVATE_LABEL = "PRIVATE+KEY+";
/** What precedes the seed in PKCS #8 (RFC 8410, section 7). */
const PKCS8_HEADER = "302e020100300506032b657004220420";

export function defaultKeyFile(): string {
  return join(stateFolder(), "audit.key");
}

/** Reads the key, which is made on first use. Its public half is kept beside it, in `<keyFile>.pub`. */
export async function loadSigner(keyFile: string): Promise<Signer> {
  if (!fs.existsSync(keyFile)) createKey(keyFile);
  const signer = readSigner(keyFile);
  const published = readIfPresent(`${keyFile}.pub`)?.trim();
  if (published !== signer.publicKey) {
    // Checkpoints signed by a key that has since been replaced can only be checked with its public half.
    if (published) await writeWhole(`${keyFile}.${hash("sha256", published).slice(0, 8)}.pub`, `${published}\n`);
    await writeWhole(`${keyFile}.pub`, `${signer.publicKey}\n`);
  }
  return signer;
}

export function readSigner(keyFile: string): Signer {
  const { fd } = openPrivate(keyFile, "r");
  const text = fs.readFileSync(fd, "utf8").trim();
  fs.closeSync(fd);
  const parts = text.startsWith(PRIVATE_LABEL) ? splitKey(text.slice(PRIVATE_LABEL.length)) : undefined;
  const signer = parts && signerFrom(parts.name, parts.bytes);
  if (signer && signer.id === parts.id) return signer;
  const remedy = `Restore it from a backup, or run \`rm ${shellWord(keyFile)}\` and a new key is made.`;
  throw new AuditError("AUDIT_INVALID_INPUT", `${keyFile} does not hold an Ed25519 signed-note private key. ${remedy}`);
}

export function parsePublicKey(text: string): NoteKey {
  const parts = splitKey(text.trim());
  if (!parts || keyId(parts.name, parts.bytes) !== parts.id) {
    // The text is not shown: it may be the private key, given by mistake.
    throw new AuditError("AUDIT_INVALID_INPUT", "Expected a public key of the form NAME+ID+KEY, as in a .pub file.");
  }
  const jwk = { kty: "OKP", crv: "Ed25519", x: parts.bytes.toString("base64url") };
  return { name: parts.name, id: parts.id, key: createPublicKey({ key: jwk, format: "jwk" }) };
}

/** A link either places the whole key or fails, so racing processes all end up with the winner's. */
function createKey(keyFile: string): void {
  const seed = randomBytes(32);
  const { name, id } = signerFrom(`asw-${randomBytes(6).toString("hex")}`, seed);
  makePrivateFolder(dirname(keyFile));
  const draft = `${keyFile}.${randomUUID()}.tmp`;
  try {
    fs.writeFileSync(draft, `${PRIVATE_LABEL}${joinKey(name, id, seed)}\n`, { mode: PRIVATE_FILE, flush: true });
    fs.linkSync(draft, keyFile);
  } catch (error) {
    if (!hasCode(error, "EEXIST")) throw error;
  } finally {
    fs.rmSync(draft, { force: true });
  }
  flushFolderOf(keyFile);
}

function signerFrom(name: string, seed: Buffer): Signer {
  const der = Buffer.concat([Buffer.from(PKCS8_HEADER, "hex"), seed]);
  const key = createPrivateKey({ key: der, format: "der", type: "pkcs8" });
  const publicBytes = Buffer.from(key.export({ format: "jwk" }).x as string, "base64url");
  const id = keyId(name, publicBytes);
  return { name, id, key, publicKey: joinKey(name, id, publicBytes) };
}

function keyId(name: string, publicBytes: Buffer): string {
  return hash("sha256", Buffer.concat([Buffer.from(`${name}\n`), Buffer.of(ED25519), publicBytes])).slice(0, 8);
}

function joinKey(name: string, id: string, bytes: Buffer): string {
  return `${name}+${id}+${Buffer.of(ED25519, ...bytes).toString("base64")}`;
}

function splitKey(text: string): { name: string; id: string; bytes: Buffer } | undefined {
  const [, name, id, encoded = ""] = /^([^\s+]+)\+([0-9a-f]{8})\+([A-Za-z0-9+/]{44})$/.exec(text) ?? [];
  const typed = Buffer.from(encoded, "base64");
  return name && id && typed[0] === ED25519 ? { name, id, bytes: typed.subarray(1) } : undefined;
}
