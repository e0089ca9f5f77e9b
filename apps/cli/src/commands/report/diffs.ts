import { messageOf } from "@asw/core/files";
import type { Policy } from "@asw/workspace";
import { History } from "@asw/workspace/history";
import { harmlessLines } from "../../output/harmless.js";
import { asText } from "../audit/describe.js";
import type { Entry } from "./entry.js";

const MAX_DIFF_LENGTH = 100_000;

/** Gives the redacted diff of an outcome's step, or a sentence on why there is none. */
export async function diffReader(root: string, policy: Policy): Promise<(entry: Entry) => Promise<string>> {
  const history = History.of(root, policy);
  const sessions = new Map((await history.changes()).map(({ id, session }) => [id, asText(session ?? "")]));
  return async ({ step = "", session = "" }) => {
    // Each project counts its steps from 1, so in another project's log the same id means another step.
    if (sessions.get(step) !== session) return "This project's undo store does not have this step.";
    const diff = await history.diff({ step }).catch((error) => `The diff cannot be shown: ${messageOf(error)}`);
    const rest = diff.length > MAX_DIFF_LENGTH ? `\nThe rest is left out. \`asw diff ${step}\` shows all of it.` : "";
    return harmlessLines(diff.slice(0, MAX_DIFF_LENGTH).replaceAll("\t", "    ").replaceAll("\r\n", "\n")) + rest;
  };
}
