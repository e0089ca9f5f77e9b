import { harmless } from "../../output/harmless.js";

export function escapeHtml(text: string): string {
  return harmless(text).replace(/[&<>"']/g, (char) => `&#${char.charCodeAt(0)};`);
}
