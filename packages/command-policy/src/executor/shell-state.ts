/** Prints the folder, each exported variable and an empty field, all ended by NUL. Without that last field it is void. */
const REPORT = `{ builtin printf '%s\\0' "$(builtin pwd -P || builtin echo "$PWD")"; command -p env -0 && builtin printf '\\0'; } 2>/dev/null >&4`;

/**
 * Runs the line on descriptor 3, and reports on descriptor 4 before and after it. The first report includes whatever a
 * sandbox has set, so that the difference is the line's own doing. The trap covers a line that calls `exit`, and the
 * plain call covers one that replaces the trap. The line's programs inherit neither descriptor.
 */
export const REPORTING_SHELL: string = [
  `asw_report() ${REPORT}`,
  "asw_report",
  "trap 'exec 2>/dev/null; asw_report' EXIT",
  'eval "$(command -p cat <&3)" 3<&- 4>&-',
  "{ asw_status=$?; set +xv; } 2>/dev/null",
  "asw_report",
  'exit "$asw_status"',
].join("; ");

/** Bash keeps these up to date by itself. */
const BOOKKEEPING: readonly string[] = ["_", "OLDPWD", "PWD", "SHLVL", "asw_status"];

export interface StateChange {
  /** The real path, if the line left the shell in another folder. */
  cwd?: string;
  /** The exported variables that changed. `undefined` stands for one that was unset. */
  env: Map<string, string | undefined>;
}

/** What a line changed, by the reports of its shell. Undefined if the shell was killed or replaced before it could tell. */
export function stateChangeOf(reports: string): StateChange | undefined {
  const [before, ...later] = reports.split("\0\0").slice(0, -1).map(parseReport);
  const after = later.at(-1);
  if (!before || !after) return undefined;
  const names = new Set([...before.env.keys(), ...after.env.keys()]);
  const changed = [...names].filter((name) => before.env.get(name) !== after.env.get(name));
  return {
    cwd: after.cwd !== before.cwd ? after.cwd : undefined,
    env: new Map(changed.map((name) => [name, after.env.get(name)])),
  };
}

function parseReport(report: string): { cwd: string; env: Map<string, string> } {
  const [cwd = "", ...variables] = report.split("\0");
  const env = new Map<string, string>();
  for (const variable of variables) {
    const name = /^[A-Za-z_]\w*(?==)/.exec(variable)?.[0];
    if (name && !BOOKKEEPING.includes(name)) env.set(name, variable.slice(name.length + 1));
  }
  return { cwd, env };
}
