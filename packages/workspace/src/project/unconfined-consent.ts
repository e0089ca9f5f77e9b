// The person's answer that code may run unconfined on this machine. It counts only while no back end works here.
import { existsSync, rmSync } from "node:fs";
import { join } from "node:path";
import { type Surroundings, surroundingsOf } from "../policy/surroundings.js";
import { writeStateFile } from "./state-file.js";

export function hasUnconfinedConsent(around: Surroundings = surroundingsOf()): boolean {
  return existsSync(consentFile(around));
}

export function rememberUnconfinedConsent(around: Surroundings = surroundingsOf()): void {
  writeStateFile(consentFile(around), { v: 1 });
}

export function forgetUnconfinedConsent(around: Surroundings = surroundingsOf()): void {
  rmSync(consentFile(around), { force: true });
}

function consentFile({ stateDir }: Surroundings): string {
  return join(stateDir, "remembered", "unconfined.json");
}
