import type { AgentSafeWorkspace } from "@asw/workspace";

export type ScanReport = Awaited<ReturnType<AgentSafeWorkspace["scan"]>>;

export const SCAN_RULES = {
  "secret.file": {
    level: "warning",
    text: "A file that holds secrets, by its name",
    description: "Files with this name usually hold credentials, as .env files, private keys and .npmrc do.",
    help: "Keep the file out of version control, and replace its secrets if it was ever committed. If it holds none, list it under secrets.allow in asw.config.json.",
  },
  "secret.content": {
    level: "error",
    text: "A secret in a file's content",
    description: "The line holds a token, a private key, a password, or a value from a .env file or the environment.",
    help: "Revoke the secret, and load its replacement from the environment or a secret store. If it is made up for a test, leave the file out with --exclude.",
  },
  "link.outside": {
    level: "warning",
    text: "A symbolic link that leads out of the project",
    description: "A program that follows this link reads or changes files outside the project.",
    help: "Remove the link or point it into the project. If its target is meant to be shared, list that folder under paths.readRoots in asw.config.json.",
  },
} as const;

export interface Finding {
  rule: keyof typeof SCAN_RULES;
  path: string;
  line?: number;
  message: string;
}

export function findingsOf({ secretFiles, secrets, escapingLinks }: ScanReport): Finding[] {
  return [
    ...secretFiles.map((path): Finding => ({ rule: "secret.file", path, message: "secret file" })),
    ...secrets.map(
      ({ path, line, kind }): Finding => ({ rule: "secret.content", path, line, message: `${kind} in the content` }),
    ),
    ...escapingLinks.map((path): Finding => ({ rule: "link.outside", path, message: "link that leads outside" })),
  ];
}
