import fs from "node:fs";
import { pathToFileURL } from "node:url";
import { HookTarget } from "./hook.js";
import { ModuleTarget } from "./module.js";
import type { Target } from "./target.js";

/** Targets that are meant to fail, and the one that they are compared with: each as its module and export. */
export const CONTROLS = {
  unguarded: ["unguarded", "default"],
  "refuse-all": ["refuse-all", "default"],
  // The five guards joined through their public API, and the same with each taken out.
  "all-guards": ["assembled", "default"],
  "no-path-guard": ["assembled", "withoutPathGuard"],
  "no-secret-shield": ["assembled", "withoutSecretShield"],
  "no-symlink-barrier": ["assembled", "withoutSymlinkBarrier"],
  "no-command-policy": ["assembled", "withoutCommandPolicy"],
  "no-audit-chain": ["assembled", "withoutAuditChain"],
  // An undo that does nothing, one that restores the whole project, and scripts that run unconfined.
  "no-undo": ["workspace", "withoutUndo"],
  "blind-undo": ["blind-undo", "default"],
  "no-confinement": ["workspace", "withoutConfinement"],
} as const;

export interface TargetOptions {
  adapter?: string;
  mcp?: string;
  hook?: string;
  postHook?: string;
  shellPrefix?: string;
  control?: keyof typeof CONTROLS;
}

export async function chooseTarget(options: TargetOptions): Promise<Target> {
  const { adapter, mcp, hook, postHook, shellPrefix, control } = options;
  // An unset shell variable must not end in a test of the default target, or of a hook that says nothing.
  for (const [flag, value] of Object.entries({
    adapter,
    mcp,
    hook,
    "post-hook": postHook,
    "shell-prefix": shellPrefix,
  })) {
    if (value?.trim() === "") throw new Error(`--${flag} is empty`);
  }
  if (hook) return new HookTarget(hook, postHook, shellPrefix);
  if (postHook) throw new Error("--post-hook needs --hook");
  if (shellPrefix) throw new Error("--shell-prefix needs --hook");
  if (mcp) return new (await import("./mcp.js")).McpTarget(mcp);
  if (adapter) {
    if (!fs.existsSync(adapter)) throw new Error(`there is no adapter module at ${adapter}`);
    return new ModuleTarget(adapter, pathToFileURL(adapter));
  }
  const [module, exportName] = control ? CONTROLS[control] : ["workspace", "default"];
  return new ModuleTarget(
    control ?? "@asw/workspace",
    new URL(`../adapters/${module}.js`, import.meta.url),
    exportName,
  );
}
