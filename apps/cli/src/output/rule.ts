import type { Policy } from "@asw/workspace";

/** What a suggestion would allow, in one line. It holds an agent's words, so make it harmless before printing it. */
export function describeRule({ commands, network }: Policy): string {
  return [
    ...(commands?.allow ?? []).map((rule) => `the command "${rule}"`),
    ...(commands?.unconfined ?? []).map((rule) => `"${rule}" to run unconfined`),
    ...(commands?.confine === false ? ["code to run unconfined on this machine, while nothing can confine it"] : []),
    ...(network?.allow ?? []).map((host) => `the host ${host}`),
  ].join(" and ");
}
