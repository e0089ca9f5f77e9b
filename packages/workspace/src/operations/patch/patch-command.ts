// OpenAI's models send a patch as a shell command, which Codex catches. There is no such program to run.
import type { ExecOptions, ExecResult } from "@asw/command-policy";
import { PolicyError } from "@asw/core";
import { absolute, codeOf, messageOf } from "@asw/core/files";
import { expandHome } from "../../policy/surroundings.js";
import type { WorkspaceState } from "../state.js";
import type { PatchResult } from "../types.js";
import { applyPatch } from "./apply-patch.js";

export const PATCH_PROGRAM = /^apply_?patch$/;
const SHELL = /(?:^|\/)(?:ba|z)?sh$/;
const CD = /^cd[ \t]+(?:'([^']+)'|"([^"$`\\]+)"|([\p{L}\p{N}_./~@+][\p{L}\p{N}_./~@+-]*))[ \t]*&&\s*/u;
const HEREDOC =
  /^(?:apply_?patch[ \t]*<<(-?)[ \t]*(['"]?)(\w+)\2|cat[ \t]*<<(-?)[ \t]*(['"]?)(\w+)\5[ \t]*\|[ \t]*apply_?patch)[ \t]*\r?\n/;
const ARGUMENT = /^apply_?patch[ \t]+(?:'([^']*)'|"([^"$`\\]*)")$/;
const LETTERS = { created: "A", modified: "M", moved: "M", deleted: "D" } as const;

export interface PatchCommand {
  patch: string;
  /** Where a leading `cd` goes. */
  folder?: string;
}

/** The patch of a command that does nothing else. As in Codex, a heredoc is taken as it stands, quoted or not. */
export function patchCommandOf(
  command: string | readonly string[],
  input?: ExecOptions["input"],
): PatchCommand | undefined {
  if (typeof command !== "string") return Array.isArray(command) ? inArguments(command, input) : undefined;
  const cd = CD.exec(command.trimStart());
  const line = command.trim().slice(cd?.[0].length);
  const patch = PATCH_PROGRAM.test(line) ? textOf(input) : (inHeredoc(line) ?? ARGUMENT.exec(line)?.slice(1).join(""));
  return patch === undefined ? undefined : { patch, folder: cd?.slice(1).join("") };
}

/** Applies the patch, and answers as the program would. A refusal is thrown, as for any command. */
export async function runPatchCommand(
  state: WorkspaceState,
  { patch, folder }: PatchCommand,
  { cwd: start, signal, onOutput }: ExecOptions,
): Promise<ExecResult> {
  const began = performance.now();
  const cwd = start && folder ? absolute(start, expandHome(folder, state.surroundings.home)) : (folder ?? start);
  // The files are judged with the patch. This is for a policy that names the program, and for the folder.
  const request = { kind: "exec", command: ["apply_patch"], cwd, input: "" } as const;
  if (state.judge.judge(request).verdict !== "allow") {
    await state.pipeline.authorize({ op: "exec", requests: [request], signal });
  }
  const ending = await applyPatch(state, patch, { cwd, signal }).then(succeeded, (error: unknown) => {
    const isOwnFailure =
      !(error instanceof PolicyError) && !signal?.aborted && codeOf(error) !== "ERR_WORKSPACE_CLOSED";
    if (!isOwnFailure) throw error;
    return { exitCode: 1, stdout: "", stderr: `${messageOf(error)}\n` };
  });
  for (const stream of ["stdout", "stderr"] as const) if (ending[stream]) onOutput?.(ending[stream], stream);
  const durationMs = Math.round(performance.now() - began);
  return { ...ending, signal: null, timedOut: false, aborted: false, truncated: false, durationMs };
}

function inArguments(
  [program = "", ...words]: readonly string[],
  input: ExecOptions["input"],
): PatchCommand | undefined {
  const [first = "", script] = words;
  if (SHELL.test(program) && /^-l?c$/.test(first) && words.length === 2) return patchCommandOf(script ?? "", input);
  return PATCH_PROGRAM.test(program) && words.length <= 1 ? { patch: words[0] ?? textOf(input) } : undefined;
}

function inHeredoc(line: string): string | undefined {
  const opening = HEREDOC.exec(line);
  if (!opening) return undefined;
  const [stripsTabs, marker] = [opening[1] || opening[4], opening[3] ?? opening[6]];
  const body = line.slice(opening[0].length);
  const lines = (stripsTabs ? body.replace(/^\t+/gm, "") : body).split(/\r?\n/);
  const end = lines.indexOf(marker ?? "");
  // Like a shell, this takes the end of the text for a missing marker.
  if (end === -1) return lines.join("\n");
  return end === lines.length - 1 ? lines.slice(0, end).join("\n") : undefined;
}

function textOf(input: ExecOptions["input"] = ""): string {
  return Buffer.from(input).toString();
}

function succeeded({ files, notes }: PatchResult): Pick<ExecResult, "exitCode" | "stdout" | "stderr" | "notes"> {
  const lines = files.map(({ path, change }) => `${LETTERS[change]} ${path}\n`);
  const stdout = `Success. Updated the following files:\n${lines.join("")}`;
  return { exitCode: 0, stdout, stderr: "", ...(notes && { notes }) };
}
