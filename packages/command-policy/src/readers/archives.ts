import { basename } from "node:path";
import { absolute } from "@asw/core/files";
import type { Findings } from "../calls/findings.js";
import { launch } from "../calls/launch.js";
import type { ProgramCall } from "../calls/program-call.js";
import { isKnown, UNKNOWN } from "../model/text.js";
import { bundle } from "../paths/folders.js";
import { unpackInto } from "./file-tools.js";

/** The letters of tar's first word that take a value from the words after it. */
const LETTERS_WITH_VALUE = "bfgCFIKNTVX";
/** GNU's -L takes a length and its -H a format, while BSD's take nothing. */
const GNU_VALUE = /^(?:\d+\w?|gnu|oldgnu|pax|posix|ustar|v7)$/;
const EXTENSIONS: Readonly<Record<string, string>> = {
  gzip: ".gz",
  pigz: ".gz",
  bzip2: ".bz2",
  xz: ".xz",
  zstd: ".zst",
  lz4: ".lz4",
  brotli: ".br",
};

export function readTar(call: ProgramCall): Findings {
  const [first = "", ...others] = call.operands;
  const isOldStyle = !call.has("-c", "-x", "-t", "-r", "-u", "-A", "-d", "--delete") && /^[A-Za-z]+$/.test(first);
  if (isOldStyle && /[cxtruAd]/.test(first)) {
    return {
      output: call.analyseProgram(
        [call.name, ...dashed(first, call.words.slice(call.words.indexOf(first) + 1))],
        call.state,
        call.scope.stdin,
        true,
      ),
    };
  }
  if (others.length > 0 && !isKnown(first) && !call.has("-c", "-x", "-t")) call.report("command.unclear");
  for (const action of call.values("--checkpoint-action"))
    if (action.startsWith("exec=")) launch(call, action.slice(5), "--checkpoint-action");
  const packs = call.has("-c", "-r", "-u", "-A");
  for (const archive of call.values("-f")) call.use(archive, packs || call.has("--delete") ? "write" : "read");

  // Each -C counts for the operands after it.
  const folderAt = (index: number): string =>
    call.args.flags.reduce(
      (cwd, { name, values, position }) => (name === "-C" && position <= index ? absolute(cwd, values[0] ?? "") : cwd),
      call.cwd,
    );
  if (packs) {
    call.operands.forEach((word, index) => {
      const place = { analysis: call.analysis, cwd: folderAt(index) };
      bundle(place, word, call.values("--exclude"));
      if (call.has("--remove-files")) call.use(absolute(place.cwd, word), "delete");
    });
    for (const list of call.values("-T")) {
      call.use(list, "read");
      bundle(call, list === "-" ? call.scope.stdin.trim() : UNKNOWN);
    }
  } else if (call.has("-x")) {
    if (call.has("-P")) call.report("command.unclear", "-P", { says: "writes wherever the archive says" });
    if (call.values("--transform").some((rule) => rule.includes(".."))) call.report("command.unclear", "--transform");
    if (!call.has("-O")) unpackInto(call, folderAt(Infinity));
    for (const member of call.operands)
      call.use(absolute(folderAt(Infinity), member), call.has("-O") ? "read" : "write");
    return { changesMore: true };
  }
  return {};
}

export function readZip(call: ProgramCall): void {
  const [archive = "", ...words] = call.operands;
  // Every word after -x is a pattern to leave out.
  const excludeFrom = (call.args.flags.find(({ name }) => name === "-x")?.position ?? Infinity) - 1;
  const excludes = [...words.slice(excludeFrom), ...call.values("-x")];
  call.use(archive === "-" || basename(archive).includes(".") ? archive : `${archive}.zip`, "write");
  for (const word of call.has("-@") ? [call.scope.stdin.trim()] : words.slice(0, excludeFrom)) {
    bundle(call, word, excludes);
    if (call.has("-m")) call.use(word, "delete");
  }
}

export function readUnzip(call: ProgramCall): Findings {
  return call.has("-l", "-t", "-p", "-v", "-Z", "-z", "-c") ? {} : unpackInto(call, call.values("-d")[0] ?? ".");
}

/** `gzip FILE` replaces it with FILE.gz, and `gunzip` does the opposite. */
export function readCompressor(call: ProgramCall): void {
  const [ownSuffix] = call.values("-S");
  const suffix = ownSuffix ?? EXTENSIONS[call.name.replace("un", "")] ?? "";
  for (const word of call.operands) {
    call.use(word, "read");
    if (call.has("-c", "-l", "-t") || word === "-") continue;
    if (!call.has("-k")) call.use(word, "write");
    if (call.has("-o")) continue;
    const unpacks = call.has("-d") || call.name.includes("un");
    const plain = word.endsWith(suffix)
      ? word.slice(0, -suffix.length)
      : word.replace(/\.t[gbx]z2?$/, ".tar").replace(/\.(?:Z|z|lzma)$/, "");
    // Given a name without the extension, gunzip looks for the file with it.
    call.use(unpacks && plain !== word ? plain : word + suffix, "write");
    if (unpacks && plain === word) call.use(word, "write");
  }
}

/** `tar czf x.tgz src` is `tar -c -z -f x.tgz src`. */
function dashed(letters: string, words: readonly string[]): string[] {
  const left = [...words];
  const takesValue = (letter: string): boolean =>
    LETTERS_WITH_VALUE.includes(letter) || ("LH".includes(letter) && GNU_VALUE.test(left[0] ?? ""));
  const flags = [...letters].flatMap((letter) => [`-${letter}`, ...(takesValue(letter) ? left.splice(0, 1) : [])]);
  return [...flags, ...left];
}
