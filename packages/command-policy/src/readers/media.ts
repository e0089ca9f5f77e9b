// Converters whose options are too many to list, and whose paths are told by where they stand.
import type { ProgramCall } from "../calls/program-call.js";

/** A word with a folder or an extension. The values of options, such as "320x200" or "scale=320:-1", have neither. */
const LOOKS_LIKE_PATH = /^[^-+][^=]*(?:\/|\.[a-z]\w{0,4}(?:\[.*\])?$)|^\//i;
/** These take their input from an address, a list or a script, any of which may name more. */
const INDIRECT = /^(?:@|[a-z][\w+]+:(?!\d*$))|^-(?:script|filter_\w*script|f)$/i;

/** Inputs follow `-i`, and every other path is an output. */
export function readFfmpeg(call: ProgramCall): void {
  eachPath(call, (at) => (call.name === "ffprobe" || call.words[at - 1] === "-i" ? "read" : "write"));
}

/** The last word is the output, but `mogrify` changes every file in place. */
export function readImageTool(call: ProgramCall): void {
  const tool = call.name === "magick" ? call.words[0] : call.name;
  const isOutput = (at: number): boolean => at === call.words.length - 1 || call.words[at - 1] === "-write";
  eachPath(call, (at) => (tool === "mogrify" || (tool !== "identify" && isOutput(at)) ? "write" : "read"));
}

function eachPath(call: ProgramCall, useAt: (at: number) => "read" | "write"): void {
  const isPlain = !call.words.some((word) => INDIRECT.test(word) || /movie=|file=/.test(word));
  call.report(isPlain ? "command.local" : "command.unknown");
  call.words.forEach((word, at) => {
    const path = word.replace(/^@|^\w+:(?!\/\/)/, "");
    const mayBePath = at === call.words.length - 1 || path.startsWith(".") || LOOKS_LIKE_PATH.test(path.slice(0, 512));
    if (mayBePath && !word.startsWith("-") && !word.includes("://")) call.use(path, useAt(at));
  });
}
