import { claude } from "./claude/host.js";
import { codex } from "./codex/host.js";
import { copilot } from "./copilot/host.js";
import { cursor } from "./cursor/host.js";
import { gemini } from "./gemini/host.js";
import type { Host } from "./host.js";
import { opencode } from "./opencode/host.js";

export const HOSTS: readonly Host[] = [claude, codex, gemini, copilot, opencode, cursor];
export const HOST_NAMES = HOSTS.map((host) => host.name);

export function hostNamed(name: string | undefined): Host {
  const host = HOSTS.find((candidate) => candidate.name === name);
  if (!host) throw new Error(`Expected a host (${HOST_NAMES.join(", ")}), got ${name ?? "none"}.`);
  return host;
}
