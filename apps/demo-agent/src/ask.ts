import { createInterface } from "node:readline/promises";
import type { WorkspaceOptions } from "@asw/workspace";
import { harmless, paint } from "./terminal.js";

/** Asks at the terminal, one question at a time. Without a terminal there is nobody to ask. */
export function terminalAsker(): WorkspaceOptions["onAsk"] {
  if (!process.stdin.isTTY) return undefined;
  let latest = Promise.resolve(false);
  return ({ request, judgement }) => {
    const subject = request.kind === "exec" ? [request.command].flat().join(" ") : `${request.kind} ${request.path}`;
    const text = `\n  ${paint("yellow", "? ask")}      ${harmless(subject)}\n             ${harmless(judgement.reason)}`;
    latest = latest.then(() => confirm(text));
    return latest;
  };
}

/** The sample's scripts are the demo's own, so they may run on a machine that cannot confine them. All else is a no. */
export function scriptedAsker(): WorkspaceOptions["onAsk"] {
  return ({ judgement }) => {
    const questions = judgement.effects.filter(({ verdict }) => verdict === "ask");
    if (!questions.every(({ rule }) => rule === "confine.unavailable")) return false;
    console.log(
      `  ${paint("yellow", "? ask")}      Nothing can confine code on this machine. The demo says yes to its own script.`,
    );
    return true;
  };
}

function confirm(text: string): Promise<boolean> {
  console.log(text);
  const terminal = createInterface({ input: process.stdin, output: process.stdout });
  return new Promise<boolean>((resolve) => {
    // Ctrl-C and Ctrl-D close it, and mean no.
    terminal.once("close", () => resolve(false));
    terminal.question("             Allow it? [y/N] ").then(
      (answer) => resolve(/^y(?:es)?$/i.test(answer.trim())),
      () => resolve(false),
    );
  }).finally(() => terminal.close());
}
