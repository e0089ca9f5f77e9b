import { claudeSetup } from "./claude/setup.js";
import { codexSetup } from "./codex/setup.js";
import { copilotSetup } from "./copilot/setup.js";
import { cursorSetup } from "./cursor/setup.js";
import { geminiSetup } from "./gemini/setup.js";
import type { HostSetup } from "./install/host-setup.js";
import { opencodeSetup } from "./opencode/setup.js";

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
