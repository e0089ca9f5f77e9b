// A stand-in for git on PATH asks us before it starts the real one. The git commands that we need for the answer are run
// by the stand-in itself, so they have the command's own folder, environment and mounts, and no more rights than it.
import type { Duplex } from "node:stream";
import { type Channel, quote } from "@asw/core/processes";
import { FORECASTS, type Git } from "./forecast.js";

export const STAND_IN_FOLDER = "/run/asw/bin";

/** Only one stand-in can use the channel at a time. /dev is private to the command. */
const LOCK = "/dev/.git-check";
/** Room for the names of all files in a very large repository. */
const MAX_MESSAGE_LENGTH = 128 * 1024 ** 2;

/** Resolves with the reason for which git must not be started with these arguments, if any. */
type Check = (argv: string[], git: Git) => Promise<string | undefined>;

/** The stand-in's script, and the channel that must become its `descriptor`. */
export function gitStandIn(program: string, descriptor: number, check: Check): { script: string; channel: Channel } {
  const marker = crypto.randomUUID();
  const subcommands = Object.keys(FORECASTS).map((name) => `*" ${name} "*`);
  // A program between the shell and git may have closed the descriptor, or used its number for something else.
  const script = `#!/bin/sh
newline='
'
case " $* " in ${subcommands.join("|")})
  if [ /proc/self/fd/${descriptor} -ef /proc/1/fd/${descriptor} ] && mkdir ${LOCK} 2>/dev/null; then
    { printf '%s\\0' "$@"; printf ${marker}; } >&${descriptor}
    while read -r step <&${descriptor}; do eval "$step"; done
    rmdir ${LOCK}
    [ -z "$asw_refusal" ] || { printf 'asw: %s\\n' "$asw_refusal" >&2; exit 1; }
  fi
esac
exec ${quote(program)} "$@"
`;

  const serve = async (stream: Duplex): Promise<void> => {
    const messages = messagesOf(stream, marker);
    const send = (step: string): unknown => stream.write(`${step.replaceAll("\n", `'"$newline"'`)}\n`);
    const git: Git = async (...args) => {
      const command = `LC_ALL=C GIT_OPTIONAL_LOCKS=0 ${[program, ...args].map(quote).join(" ")}`;
      send(`{ ${command} </dev/null 2>/dev/null; printf ' %s${marker}' $?; } >&${descriptor}`);
      const { value = "" } = await messages.next();
      return value.endsWith(" 0") ? value.slice(0, -2) : undefined;
    };
    for await (const question of messages) {
      send(`asw_refusal=${quote((await check(question.split("\0").slice(0, -1), git)) ?? "")}; break`);
    }
  };
  // If that fails, the stream is closed, and the stand-in lets git go ahead.
  return { script, channel: { connect: (stream) => void serve(stream).catch(() => stream.destroy()) } };
}

async function* messagesOf(stream: Duplex, marker: string): AsyncGenerator<string, undefined> {
  let [message, tail] = ["", ""];
  for await (const text of stream.setEncoding("utf8")) {
    const parts = (tail + text).split(marker);
    const rest = parts.pop() ?? "";
    for (const part of parts) {
      yield message + part;
      message = "";
    }
    // The marker may be split between two chunks.
    message += rest.slice(0, -marker.length);
    tail = rest.slice(-marker.length);
    if (message.length > MAX_MESSAGE_LENGTH) return;
  }
}
