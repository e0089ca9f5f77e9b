// How a host is made to start a command from its ticket, which the hook has written into the state folder.
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, stateFolder } from "@asw/core/files";
import { shellLine } from "../settings/shell-words.js";
import type { Fields } from "./fields.js";
import type { HandOver, Host, Reply } from "./host.js";

/** With `exec` the shell is replaced. Some hosts need theirs to go on, and it then leaves by `exit`. */
export type RunnerForm = "exec" | "exit";

export function ticketFolder(host: Pick<Host, "name" | "ticketFolder">): string {
  return host.ticketFolder ?? join(stateFolder(), "tickets", host.name);
}

/** It has a folder to itself, since Copilot must be given leave to use that folder. */
export function runnerFile(host: Host): string {
  return join(host.home(), "asw", "run");
}

/** An installation by an earlier version has no runner, and one for another state folder would find no ticket. */
export function hasRunner(host: Host): boolean {
  const script = attempt(() => readFileSync(runnerFile(host), "utf8"));
  return script?.includes(`tickets=${shellLine([ticketFolder(host)])}\n`) === true;
}

/** The original never runs. It stays on the line so that the person's own allow and deny rules still see it. */
export function runnerLine(host: Host, form: RunnerForm, ticket: string, command: string): string {
  const start = shellLine([runnerFile(host), ticket]);
  return form === "exec" ? `exec ${start}; ${command}` : `${start}; exit; ${command}`;
}

/** The command as the agent wrote it, if this is a line that `runnerLine` made. */
export function originalOf(host: Host, line: string): string | undefined {
  const [, start = "", command] = /^(?:exec )?(.+?) [0-9a-f]{32}; (?:exit; )?(.*)$/s.exec(line.slice(0, 4200)) ?? [];
  if (command === undefined || start !== shellLine([runnerFile(host)])) return undefined;
  return command + line.slice(4200);
}

/** For a host whose hook may replace a call's arguments. `reply` puts the new ones into its format. */
export function byRewriting(
  host: Host,
  payload: Fields,
  {
    form,
    reply,
    ...rest
  }: Pick<HandOver, "redacts" | "asksApart" | "shell"> & { form: RunnerForm; reply(input: object): Reply },
): HandOver | undefined {
  if (!hasRunner(host)) return undefined;
  return {
    through: "runner",
    ...rest,
    reply: (ticket, command) =>
      reply({ ...payload.object("tool_input").values, command: runnerLine(host, form, ticket, command) }),
  };
}

/** The person's shell if the judge reads its language, and otherwise bash. */
export function personsShell(): string {
  const shell = process.env.SHELL ?? "";
  return /(?:^|\/)(?:bash|zsh)$/.test(shell) ? shell : "bash";
}
