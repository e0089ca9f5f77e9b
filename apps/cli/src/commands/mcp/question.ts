import { type AgentSafeWorkspace, type Judgement, quote, type Request } from "@asw/workspace";
import { harmless, harmlessLines } from "../../output/harmless.js";
import { describeRule } from "../../output/rule.js";
import type { Question } from "./approval-form.js";

/** The reasons come first and the agent's text is indented, so that it cannot pass for ours. */
export function questionFor(ws: AgentSafeWorkspace, request: Request, judgement: Judgement): Question {
  const asking = [judgement, ...judgement.effects].filter(({ verdict }) => verdict === "ask");
  const reasons = new Set(asking.map(({ reason }) => harmless(reason)));
  const [action, subject] = describe(request);
  const indented = (text: string): string => `    ${harmlessLines(ws.redact(text), "    ")}`;
  const input = request.kind === "exec" && request.input ? ["", "With this input:", "", indented(request.input)] : [];
  const rule = judgement.suggestion && harmless(describeRule(judgement.suggestion));
  const offer = rule ? [`If you choose to remember it, this rule is added: ${rule}`] : [];
  const lines = [
    ...reasons,
    ...offer,
    "",
    `Allow the agent to ${harmless(ws.redact(action))}?`,
    "",
    indented(subject),
    ...input,
  ];
  return { message: lines.join("\n"), rule };
}

function describe(request: Request): [action: string, subject: string] {
  if (request.kind !== "exec") return [`${request.kind} this path`, request.path];
  const { command, cwd } = request;
  const line = typeof command === "string" ? command : command.map((word) => quote(word)).join(" ");
  return [cwd === undefined ? "run this command" : `run this command in ${JSON.stringify(cwd)}`, line];
}
