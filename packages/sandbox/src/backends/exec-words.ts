/** Ends a back end's words, so that a missing program answers 127 as in a shell. `variables` are set only inside. */
export function execWords(variables: Readonly<Record<string, string>> = {}): string[] {
  return ["/usr/bin/env", "--", ...Object.entries(variables).map(([name, value]) => `${name}=${value}`)];
}

/** A command to follow `execWords`. env would take a program with "=" in its name for a variable. */
export function commandWords(argv: readonly string[]): string[] {
  return argv[0]?.includes("=") ? ["/bin/sh", "-c", 'exec "$@"', "sh", ...argv] : [...argv];
}
