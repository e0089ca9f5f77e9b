import type { Effect } from "@asw/command-policy";
import type { Decision } from "@asw/core";
import { readRegularFile, statOf } from "@asw/core/files";
import { decode } from "@asw/core/text";
import { findPlaceholders } from "@asw/secret-shield";
import type { Secrets } from "./secrets.js";

/** As large as a file that an agent can have read. */
const MAX_TARGET_BYTES = 64 * 1024 * 1024;
const MAX_SOURCE_BYTES = 1024 * 1024;
const MAX_SOURCES = 16;

export const PLACEHOLDER_REFUSED: Decision = {
  verdict: "deny",
  rule: "secret.placeholder",
  reason: "This would write a redaction placeholder into a file that holds the real secret, which would be lost.",
  hint: "Edit only the text around the placeholder, and leave its line alone.",
};

export function holdsPlaceholder(content: string | Uint8Array): boolean {
  return findPlaceholders(textOf(content)).length > 0;
}

/** Whether the file's present content holds a secret that `next` lacks. */
export function losesSecret(current: Uint8Array, next: string | Uint8Array, secrets: Secrets): boolean {
  const valuesIn = (text: string): string[] => secrets.find(text).map(({ start, end }) => text.slice(start, end));
  const balance = new Map<string, number>();
  for (const value of valuesIn(textOf(current))) balance.set(value, (balance.get(value) ?? 0) + 1);
  if (balance.size === 0) return false;
  for (const value of valuesIn(textOf(next))) balance.set(value, (balance.get(value) ?? 0) - 1);
  return [...balance.values()].some((missing) => missing > 0);
}

/** Whether `text`, which holds a placeholder, would stand in for a secret of the file at `real`. */
export function wouldOverwrite(real: string, text: string | Uint8Array, secrets: Secrets): boolean {
  const current = readRegularFile(real, MAX_TARGET_BYTES);
  if (!current) return false;
  secrets.learnChangedFiles();
  return losesSecret(current, text, secrets);
}

/** The write by which a command would put a placeholder over a secret, from its own text or a file that it copies. */
export function findOverwrite(
  texts: readonly (string | Uint8Array)[],
  effects: readonly Effect[],
  secrets: Secrets,
): Effect | undefined {
  const writes = effects.filter(({ kind, target }) => kind === "write" && statOf(target)?.isFile());
  if (writes.length === 0) return undefined;
  const text = texts.find(holdsPlaceholder) ?? copiedPlaceholders(effects, writes);
  return (text && writes.find(({ target }) => wouldOverwrite(target, text, secrets))) || undefined;
}

function copiedPlaceholders(effects: readonly Effect[], writes: readonly Effect[]): Buffer | undefined {
  const written = new Set(writes.map(({ target }) => target));
  const sources = effects.filter(({ kind, target }) => (kind === "read" || kind === "delete") && !written.has(target));
  for (const { target } of sources.slice(0, MAX_SOURCES)) {
    const content = readRegularFile(target, MAX_SOURCE_BYTES);
    if (content && holdsPlaceholder(content)) return content;
  }
  return undefined;
}

function textOf(content: string | Uint8Array): string {
  if (typeof content === "string") return content;
  return decode(Buffer.from(content.buffer, content.byteOffset, content.byteLength)).text;
}
