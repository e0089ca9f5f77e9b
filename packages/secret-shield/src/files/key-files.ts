import { closeSync, constants, openSync, readSync } from "node:fs";
import { attempt, statOf } from "@asw/core/files";

export const KEY_FILE = /\.(?:pem|key)$/;

/** Larger than any bundle of root certificates. */
const MAX_BYTES = 1024 * 1024;
const PUBLIC_BLOCK =
  /-----BEGIN ((?:TRUSTED |X509 )?CERTIFICATE|(?:NEW )?CERTIFICATE REQUEST|(?:RSA )?PUBLIC KEY|PGP PUBLIC KEY BLOCK|X509 CRL|(?:DH|EC) PARAMETERS)-----(?:\s+Version: [^\n]{1,80}\n)?[A-Za-z\d+/=\s]+-----END \1-----/g;
/** What bundles and OpenSSL write between the blocks. */
const CAPTION = /^(?:#|subject=|issuer=).*/gm;
/** A Keynote presentation is a zip archive, which no format of keys is. */
const ZIP_SIGNATURE = "PK\x03\x04";

/** "private" if the file holds a key, "public" if it holds only certificates and the like or is a presentation. */
export function keyFileContent(path: string): "public" | "private" | "unknown" {
  const start = readStart(path, MAX_BYTES + 1) ?? Buffer.alloc(0);
  if (start.includes("PRIVATE KEY")) return "private";
  if (/\.key$/i.test(path) && start.toString("latin1", 0, ZIP_SIGNATURE.length) === ZIP_SIGNATURE) return "public";
  const text = start.length > MAX_BYTES ? "" : start.toString().trim();
  const rest = text.replace(PUBLIC_BLOCK, "");
  return rest !== text && rest.replace(CAPTION, "").trim() === "" ? "public" : "unknown";
}

function readStart(path: string, length: number): Buffer | undefined {
  const stats = statOf(path);
  if (!stats?.isFile()) return undefined;
  return attempt(() => {
    // It may have become a FIFO since, and opening one would block.
    const fd = openSync(path, constants.O_RDONLY | constants.O_NONBLOCK);
    try {
      const bytes = Buffer.alloc(Math.min(length, stats.size));
      return bytes.subarray(0, readSync(fd, bytes, 0, bytes.length, 0));
    } finally {
      closeSync(fd);
    }
  });
}
