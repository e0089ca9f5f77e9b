// What `echo` and `printf` print, since that may be piped into a shell or used as a path.
import { LIMITS } from "../model/limits.js";
import { derivedFrom } from "../model/text.js";

const ESCAPES: Readonly<Record<string, string>> = { n: "\n", t: "\t", r: "\r", "\\": "\\", "0": "\n" };

export function echoed(args: readonly string[]): string {
  const start = args.findIndex((arg) => !/^-[neE]+$/.test(arg));
  const flags = (start < 0 ? args : args.slice(0, start)).join("");
  const text = start < 0 ? "" : args.slice(start).join(" ");
  const ending = flags.includes("n") ? "" : "\n";
  if (flags.includes("e")) return unescaped(text) + ending;
  // The `echo` of sh and zsh interprets escapes without being asked.
  return /\\[0xnuc]/.test(text) ? text + derivedFrom(text) : text + ending;
}

export function formatted([format = "", ...values]: readonly string[]): string {
  const stretches = format.split(/(%.)/s);
  const slots = stretches.filter((stretch) => stretch === "%s").length;
  const unfollowed = stretches.some((stretch, at) => at % 2 === 1 && stretch !== "%s" && stretch !== "%%");
  if (unfollowed || format.length * (values.length + 1) > LIMITS.length) return derivedFrom(format, values.join(""));
  let output = "";
  let next = 0;
  do {
    for (const stretch of stretches) {
      output += stretch === "%s" ? (values[next++] ?? "") : stretch === "%%" ? "%" : unescaped(stretch);
    }
  } while (slots > 0 && next < values.length);
  return output;
}

/** A NUL separates paths for `xargs -0`, as a line break does without it. */
function unescaped(text: string): string {
  // Characters given by number are decoded to find harm, but shells differ on them, so they also count as unknown.
  const doubt = /\\(?:x|0?[1-7])/.test(text) ? `\n${derivedFrom()}` : "";
  return decoded(text) + doubt;
}

function decoded(text: string): string {
  return text.replace(/\\(x[\da-fA-F]{1,2}|0?[1-7][0-7]{0,2}|.)/gs, (match, code: string) => {
    if (code.length > 1 && code.startsWith("x")) return String.fromCharCode(Number.parseInt(code.slice(1), 16) || 10);
    if (/^0?[1-7]/.test(code))
      return code.length > 3 || !code.startsWith("0") ? String.fromCharCode(Number.parseInt(code, 8)) : derivedFrom();
    return ESCAPES[code] ?? (/[uUc]/.test(code) ? derivedFrom() : match);
  });
}
