import { PolicyError } from "@asw/core";
import { messageOf } from "@asw/core/files";

const INSTALL = "Install your distribution's current bubblewrap (apt install bubblewrap), or version 0.10 or later";

/** Remedies by what went wrong; the first match counts. */
const REMEDIES: readonly (readonly [symptom: RegExp, remedy: string])[] = [
  [/not Linux/, "Run the agent on Linux, in a container or in WSL 2"],
  [/\(util-linux\) is not on PATH/, "Install util-linux"],
  [/not on PATH|Unknown option|setuid/, INSTALL],
  [
    /uid map|RTM_NEWADDR|loopback/,
    "If AppArmor restricts user namespaces (Ubuntu 24.04), give bwrap a profile with the userns rule",
  ],
  [
    /mount proc/,
    'The container masks parts of /proc, so set commands.confine to "auto", or start it with --security-opt systempaths=unconfined',
  ],
  [/another user's project/, "Run the agent as the user who owns the project"],
  [/Seatbelt/, "Start the agent outside any other sandbox, since Seatbelt does not nest"],
  [
    /namespace/,
    "Allow unprivileged user namespaces (sysctl user.max_user_namespaces; in a container, its seccomp profile)",
  ],
  [
    /secret, protected or writable paths/,
    "Name whole folders in paths.protect and paths.writable, and exempt fixtures in secrets.allow",
  ],
  [/UTF-8|ENAMETOOLONG/, "Rename it"],
  [/chdir/, "Use a working folder inside the roots"],
];

/** The refusal of a command that could not be confined. It is never run unconfined instead. */
export function refusalOf(failure: unknown): PolicyError {
  if (failure instanceof PolicyError) return failure;
  const cause = messageOf(failure);
  return new PolicyError({
    verdict: "deny",
    rule: "confine.unavailable",
    reason: `The command was not run, because it could not be confined: ${cause.trim() || "bwrap gave no reason"}.`,
    hint: `${remedyFor(cause)}, or ask the user to turn commands.confine off.`,
  });
}

export function remedyFor(cause: string): string {
  return REMEDIES.find(([symptom]) => symptom.test(cause))?.[1] ?? "Run `asw doctor` to see what works here";
}
