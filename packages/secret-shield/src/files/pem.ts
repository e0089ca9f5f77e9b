import { readRegularFile } from "@asw/core/files";

/** Larger than any bundle of root certificates. */
const MAX_BYTES = 1024 * 1024;
const PUBLIC_BLOCK =
  /-----BEGIN ((?:TRUSTED |X509 )?CERTIFICATE|(?:NEW )?CERTIFICATE REQUEST|(?:RSA )?PUBLIC KEY|X509 CRL|(?:DH|EC) PARAMETERS)-----[A-Za-z\d+/=\s]+-----END \1-----/g;
/** What bundles and OpenSSL write between the blocks. */
const CAPTION = /^(?:#|subject=|issuer=).*/gm;

/** "public" if the file holds nothing but certificates and the like, "private" if it holds a key, else "unknown". */
export function pemContent(path: string): "public" | "private" | "unknown" {
  const text = readRegularFile(path, MAX_BYTES)?.toString().trim() ?? "";
  if (text.includes("PRIVATE KEY")) return "private";
  const rest = text.replace(PUBLIC_BLOCK, "");
  return rest !== text && rest.replace(CAPTION, "").trim() === "" ? "public" : "unknown";
}
