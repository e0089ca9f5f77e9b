import type { FilePatch } from "@asw/command-policy/patch";
import { PolicyError, show } from "@asw/core";
import { decode, encode } from "@asw/core/text";
import { holdsPlaceholder, PLACEHOLDER_REFUSED, wouldOverwrite } from "../../secrets/placeholders.js";
import type { Secrets } from "../../secrets/secrets.js";
import { locateHunks } from "../../text/hunks.js";
import { maskText } from "../../text/masked-text.js";
import { assertStillMasked, replaceInView } from "../files/masked-edits.js";

/** A file after its hunks. They match the redacted view, so they cannot be used to guess a secret. */
export function patchedContent(current: Buffer, { path, hunks }: FilePatch, secrets: Secrets): Buffer {
  const { text, encoding } = decode(current);
  const found = secrets.find(text);
  const { view, masks } = maskText(text, found);
  const edited = replaceInView({ text, view, masks }, locateHunks(view, hunks, show(path)), found.length > 0);
  if (edited.secrets.length > 0) assertStillMasked(edited.secrets, secrets.find(edited.text));
  return encode(edited.text, encoding);
}

/** The content of an added file, which lies at `real`. Empty lines without a "+" count, but for those at its end. */
export function addedContent(real: string, { hunks }: FilePatch, secrets: Secrets): Buffer {
  const lines = hunks.flatMap((hunk) => hunk.lines);
  const own = lines.slice(0, lines.findLastIndex(({ mark }) => mark === "+") + 1);
  const text = own.map((line) => `${line.text}\n`).join("");
  // The rehearsal still finds the old file on the disk, even if the patch deletes it first.
  if (holdsPlaceholder(text) && wouldOverwrite(real, text, secrets)) throw new PolicyError(PLACEHOLDER_REFUSED);
  return Buffer.from(text);
}
