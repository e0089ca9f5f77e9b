import { claudeSetup } from "../hook/hosts/claude/setup.js";
import { codexSetup } from "../hook/hosts/codex/setup.js";
import { copilotSetup } from "../hook/hosts/copilot/setup.js";
import { cursorSetup } from "../hook/hosts/cursor/setup.js";
import { geminiSetup } from "../hook/hosts/gemini/setup.js";
import { opencodeSetup } from "../hook/hosts/opencode/setup.js";
import type { HostSetup } from "./host-setup.js";

/** Listed apart from the hosts, so that a hook call loads none of this. */
export const SETUPS: readonly HostSetup[] = [
  claudeSetup,
  codexSetup,
  geminiSetup,
  copilotSetup,
  opencodeSetup,
  cursorSetup,
];

export function setupNamed(name: string): HostSetup {
  const setup = SETUPS.find(({ host }) => host.name === name);
  if (!setup) throw new Error(`There is no host called ${name}.`);
  return setup;
}
