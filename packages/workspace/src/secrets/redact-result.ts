import type { Search } from "./searched-files.js";
import type { Secrets } from "./secrets.js";

type Redact = (text: string) => string;

/**
 * A tool's result with every string redacted and its shape kept, since a host drops a replacement of another shape.
 * Give `search` if the tool searched folders, so that the lines of secret files are masked too.
 */
export function redactResult(secrets: Secrets, value: unknown, search?: Search): { value: unknown; redacted: boolean } {
  secrets.learnChangedFiles();
  const maskLines = search?.folders.length ? secrets.searchMasker(search) : undefined;
  const shown = redactValue(value, (text) => secrets.redact(text), maskLines);
  return { value: shown, redacted: JSON.stringify(shown) !== JSON.stringify(value) };
}

function redactValue(value: unknown, redact: Redact, maskLines?: Redact): unknown {
  if (typeof value === "string") return redact(maskLines?.(value) ?? value);
  if (typeof value !== "object" || value === null) return value;
  if (Array.isArray(value)) return redactList(value, redact, maskLines);
  const fields = new Map<string, unknown>();
  for (const [key, item] of Object.entries(value)) {
    const masked = redact(key);
    // Two masked keys would be the same, and one would replace the other.
    const name = fields.has(masked) ? `${masked} ${fields.size}` : masked;
    fields.set(name, isMedia(value, key) ? item : redactNamed(key, redactValue(item, redact, maskLines), redact));
  }
  return Object.fromEntries(fields);
}

/** Only its key shows that the value in `{ "password": "…" }` is a secret. */
function redactNamed(key: string, value: unknown, redact: Redact): unknown {
  if (typeof value !== "string" || !/^[^\s"]{1,512}$/.test(value)) return value;
  const prefix = `"${key}": "`;
  const shown = redact(`${prefix}${value}"`);
  return shown.startsWith(prefix) && shown.endsWith('"') ? shown.slice(prefix.length, -1) : value;
}

/** A list of strings may be the lines of a diff, and a private key spans several. */
function redactList(items: unknown[], redact: Redact, maskLines?: Redact): unknown[] {
  const isLines = items.length > 0 && items.every((item) => typeof item === "string" && !item.includes("\n"));
  if (!isLines) return items.map((item) => redactValue(item, redact, maskLines));
  return String(redactValue(items.join("\n"), redact, maskLines)).split("\n");
}

/** An encoded picture can look like a token by chance, and a placeholder would only break it. */
function isMedia(
  object: { isImage?: unknown; mimeType?: unknown; media_type?: unknown; type?: unknown },
  key: string,
): boolean {
  if (key === "stdout") return object.isImage === true;
  const type = object.mimeType ?? object.media_type ?? object.type;
  return (key === "data" || key === "base64") && /^(image|audio|video|application\/pdf)\b/.test(String(type));
}
