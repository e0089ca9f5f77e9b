import { createInterface } from "node:readline";
import type { Answer, Judgement, Request } from "@asw/workspace";
import { paint } from "../output/colour.js";
import { harmless, harmlessLines } from "../output/harmless.js";
import { formatJudgement } from "../output/judgement.js";
import { describeRule } from "../output/rule.js";

interface Question {
  request: Request;
  judgement: Judgement;
  signal: AbortSignal;
}

/** A "y" from a pipe is not a person's answer. */
export function hasTerminal(): boolean {
  return process.stdin.isTTY === true && process.stderr.isTTY === true;
}

/** Puts a question whose last line gets "[y/N]". Anything but a yes is a no. */
export function confirm(question: string): Promise<boolean> {
  const lines = createInterface({ input: process.stdin, output: process.stderr });
  return new Promise((resolve) => {
    lines.on("close", () => resolve(false));
    lines.question(`${question} [y/N] `, (typed) => {
      resolve(/^y(?:es)?$/i.test(typed.trim()));
      lines.close();
    });
  });
}

/** Enter, Ctrl-C, Ctrl-D and anything that is not offered decline. */
export function askAtTerminal({ request, judgement, signal }: Question): Promise<Answer> {
  const { stdin, stderr } = process;
  const { suggestion } = judgement;
  stderr.write(`${paint("bold", `$ ${shown(request)}`, stderr)}\n${formatJudgement(judgement, stderr)}\n`);
  if (suggestion) {
    stderr.write(
      `y: once. s: allow ${harmless(describeRule(suggestion))} for this session. a: always in this project.\n`,
    );
  }
  stderr.write(paint("dim", "To say why not, answer: n REASON\n", stderr));
  const lines = createInterface({ input: stdin, output: stderr, signal });
  return new Promise((resolve) => {
    let typed: string | undefined;
    lines.on("close", () => {
      if (typed === undefined) stderr.write("\n");
      resolve(answerOf(typed?.trim() ?? "", suggestion !== undefined));
    });
    lines.question(suggestion ? "Run it? [y/s/a/N] " : "Run it? [y/N] ", (text) => {
      typed = text;
      lines.close();
    });
  });
}

function answerOf(typed: string, mayRemember: boolean): Answer {
  if (/^y(?:es)?$/i.test(typed)) return true;
  if (mayRemember && /^s(?:ession)?$/i.test(typed)) return { approved: true, remember: "session" };
  if (mayRemember && /^a(?:lways)?$/i.test(typed)) return { approved: true, remember: "project" };
  return { approved: false, message: /^no?[\s,:]+(.+)$/i.exec(typed)?.[1] };
}

function shown(request: Request): string {
  if (request.kind !== "exec") return harmless(`${request.kind} ${request.path}`);
  const input = request.input === undefined ? "" : `\nwith the input:\n> ${harmlessLines(request.input, "> ")}`;
  return shownCommand(request.command) + input;
}

function shownCommand(command: string | readonly string[]): string {
  if (typeof command === "string") return harmlessLines(command, "> ");
  return harmless(command.map((word) => (/^[\w@%+=:,./-]+$/.test(word) ? word : JSON.stringify(word))).join(" "));
}
