// The files through which Claude Code reaches the hook. They lie in the state folder, where an agent may not write.
import { existsSync, mkdirSync, mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { join } from "node:path";
import { isWithin } from "@asw/core";
import { attempt } from "@asw/core/files";
import { quote } from "@asw/core/processes";
import type { SharedWorkspace } from "@asw/workspace/hosts";
import type { WorkspaceRecord } from "../hook/builders-workspace.js";
import { prefixScript } from "../hosts/claude/prefix-setting.js";
import { claudeUnderSdk } from "../hosts/claude/under-sdk.js";
import { hookCommand } from "../hosts/install/hook-command.js";
import { entryPoint } from "../hosts/install/launcher.js";

export interface HookFolder {
  prefix: string;
  /** The hook's line. */
  command: string;
  /** Whether Claude Code has run `ROLL_CALL` through the prefix, which shows that it uses our hooks and our prefix. */
  hasAnswered(): boolean;
}

export const ROLL_CALL = ": asw roll call";

/** The folder goes when the workspace is closed. */
export function writeHookFolder({ gate, closing }: SharedWorkspace, canAsk: boolean): HookFolder {
  const asw = installedCommand();
  const parent = join(gate.stateDir, "tickets");
  // Claude Code takes whatever follows " -" in a prefix for its flags.
  if (parent.includes(" -"))
    throw new Error(`Claude Code cannot start a file in ${parent}. Choose a stateDir without " -".`);
  mkdirSync(parent, { recursive: true, mode: 0o700 });
  const folder = mkdtempSync(join(parent, "claude-sdk-"));
  closing.addEventListener("abort", () => attempt(() => rmSync(folder, { recursive: true, force: true })));

  const [file, prefix, answer] = [join(folder, "workspace.json"), join(folder, "shell"), join(folder, "answered")];
  const record: WorkspaceRecord = { gate: withHookProtected(gate), canAsk };
  writeFileSync(file, JSON.stringify(record), { mode: 0o600 });
  const hook = [process.execPath, asw, "hook", "claude", "--workspace", file];
  // A hook that `asw init` has installed would log each call again, and issue tickets that this prefix does not know.
  const firstLines = `case $1 in
  ${quote(ROLL_CALL)}) : >${quote(answer)}; exit ;;
  "/bin/sh "*/asw.sh*" hook claude --projects "*" || exit 2") command -p cat >/dev/null; exit ;;
esac`;
  writeFileSync(prefix, prefixScript(hook, claudeUnderSdk({ folder, canAsk }), firstLines), { mode: 0o700 });
  return { prefix, command: hookCommand(hook, "bash"), hasAnswered: () => existsSync(answer) };
}

function installedCommand(): string {
  const file = attempt(entryPoint);
  if (file && existsSync(file)) return file;
  throw new Error(
    "The asw command, which Claude Code starts as its hook, is not beside this module. Do not bundle @asw/cli, agent-safe-workspace or @asw/workspace: mark them as external.",
  );
}

/** The hook is loaded anew for each call, so an agent that works in the builder's own project could rewrite it. */
function withHookProtected(gate: SharedWorkspace["gate"]): SharedWorkspace["gate"] {
  const { root, policy } = gate;
  const code = join(entryPoint(), "..");
  if (!isWithin(root, code)) return gate;
  return { ...gate, policy: { ...policy, paths: { ...policy.paths, protect: [...policy.paths.protect, code] } } };
}
