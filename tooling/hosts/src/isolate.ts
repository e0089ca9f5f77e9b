import { writeFileSync } from "node:fs";
import { join, resolve } from "node:path";

export const REPOSITORY = resolve(import.meta.dirname, "../../..");
/** Where the installed hosts and the cases' folders appear inside. */
export const HOSTS = "/asw-hosts";
export const RUNS = "/asw-runs";

const SYSTEM = ["/usr", "/bin", "/sbin", "/lib", "/lib64", "/etc/alternatives", "/etc/ssl/certs"];

/**
 * Bubblewrap's arguments for running `command` with an empty environment and loopback as its only network.
 * It sees no home folder and nothing in /usr/local, so no client, setting or key of this machine is in reach.
 * It can write only to `runs`, and whatever it starts ends with it.
 */
export function isolated({ hosts, runs }: { hosts: string; runs: string }, command: string[]): string[] {
  const passwd = join(runs, "passwd");
  writeFileSync(passwd, "tester:x:1000:1000::/nonexistent:/bin/bash\n");
  const names = join(runs, "hosts");
  writeFileSync(names, "127.0.0.1 localhost\n");
  return [
    // Claude Code refuses to skip its prompts as root.
    ...["--unshare-all", "--unshare-user", "--uid", "1000", "--gid", "1000", "--cap-drop", "ALL"],
    ...["--die-with-parent", "--new-session", "--clearenv", "--setenv", "PATH", `${HOSTS}/node22/bin:/usr/bin:/bin`],
    ...SYSTEM.flatMap((path) => ["--ro-bind-try", path, path]),
    ...["--tmpfs", "/usr/local", "--tmpfs", "/tmp", "--proc", "/proc", "--dev", "/dev"],
    ...[
      "--ro-bind",
      passwd,
      "/etc/passwd",
      "--ro-bind",
      names,
      "/etc/hosts",
      "--ro-bind",
      hosts,
      HOSTS,
      "--bind",
      runs,
      RUNS,
    ],
    ...["--ro-bind", REPOSITORY, REPOSITORY, "--chdir", join(REPOSITORY, "tooling/hosts")],
    ...command,
  ];
}
