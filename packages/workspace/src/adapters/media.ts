import type { MediaContent } from "../tools/tool.js";

export type ModelContent = { kind: "text"; text: string } | { kind: "image" | "file"; data: string; mediaType: string };

/** The kinds of picture that all the common models take. */
const PICTURES = ["image/png", "image/jpeg", "image/gif", "image/webp"];

/** A tool's result as a model can take it. Base64 is never sent as text, where it would only fill the context. */
export function forModel(result: string | MediaContent): ModelContent {
  if (typeof result === "string") return { kind: "text", text: result };
  const { data, mimeType: mediaType } =
    result.type === "resource" ? { ...result.resource, data: result.resource.blob } : result;
  if (PICTURES.includes(mediaType)) return { kind: "image", data, mediaType };
  const isPdf = Buffer.from(data.slice(0, 8), "base64").toString("latin1").startsWith("%PDF-");
  if (isPdf) return { kind: "file", data, mediaType: "application/pdf" };
  const text = `The file holds ${Buffer.byteLength(data, "base64")} bytes of ${mediaType}, which cannot be shown.`;
  return { kind: "text", text: mediaType === "image/svg+xml" ? `${text} Read it as text.` : text };
}
