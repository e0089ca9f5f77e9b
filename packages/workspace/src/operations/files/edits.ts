import { expectString, failure } from "../../text/errors.js";
import { maskText } from "../../text/masked-text.js";
import { findOnce, withLineEndings } from "../../text/match.js";
import type { Edit } from "../types.js";
import { replaceInView, type SecretText } from "./masked-edits.js";

const MAX_EDITS = 1_000;

/** Applies edits in order. They match the redacted view, so they cannot be used to guess a secret. */
export function applyEdits(file: SecretText, edits: readonly Edit[]): SecretText {
  if (!Array.isArray(edits) || edits.length === 0 || edits.length > MAX_EDITS) {
    throw failure("EINVAL", `Expected edits to be an array of 1 to ${MAX_EDITS} { oldText, newText } objects.`);
  }
  const holdsSecrets = file.secrets.length > 0;
  return edits.reduce((current, edit, index) => applyEdit(current, edit, `edits[${index}]`, holdsSecrets), file);
}

function applyEdit({ text, secrets }: SecretText, edit: Edit, label: string, holdsSecrets: boolean): SecretText {
  expectString(`${label}.oldText`, edit?.oldText);
  expectString(`${label}.newText`, edit.newText);
  if (edit.oldText === "") throw failure("EINVAL", `${label}.oldText is empty. To fill a file, write it.`);

  const { view, masks } = maskText(text, secrets);
  const match = findOnce(view, edit.oldText, `${label}.oldText`);
  const shown = edit.oldText.includes("\r") ? edit.newText : withLineEndings(edit.newText, view, match);
  return replaceInView({ text, view, masks }, [{ ...match, text: shown }], holdsSecrets);
}
