import { bash, type Launch, type PreparedCommand } from "@asw/core/processes";
import { plainArgv } from "../shell/plain.js";
import { REPORTING_SHELL } from "./shell-state.js";

/** Linux takes at most 128 KiB in one argument, so a longer line is read from a descriptor. */
const MAX_ARGUMENT_BYTES = 100_000;
const LINE_FROM_CHANNEL = 'eval "$(command -p cat <&3)" 3<&-';

/** Node hands a child sockets, which Linux cannot open again by a name such as /dev/stderr. Pipes it can. */
const STREAM_BY_NAME = /\/dev\/(?:std(?:in|out|err)|fd\/[012])\b/;
const THROUGH_PIPES =
  '{ (exec "$@") < <(command -p cat) 2>&1 >&8 8>&- | command -p cat >&2; exit "$PIPESTATUS"; } 8>&1 | command -p cat; exit "$PIPESTATUS"';

/**
 * How to start a command: as it stands if it needs no shell, and otherwise in bash.
 * With `onState`, a line always runs in bash, which reports its folder and variables.
 */
export function launchOf({ command, cwd, env }: PreparedCommand, onState?: (report: string) => void): Launch {
  const { argv, channels } =
    typeof command === "string" ? lineLaunch(command, onState) : { argv: command, channels: [] };
  const needsPipes = [command].flat().some((text) => STREAM_BY_NAME.test(text));
  return { argv: needsPipes ? [...bash(THROUGH_PIPES), ...argv] : argv, cwd, env, channels };
}

function lineLaunch(line: string, onState?: (report: string) => void): Pick<Launch, "argv" | "channels"> {
  if (onState) return { argv: bash(REPORTING_SHELL), channels: [line, onState] };
  if (Buffer.byteLength(line) > MAX_ARGUMENT_BYTES) return { argv: bash(LINE_FROM_CHANNEL), channels: [line] };
  return { argv: plainArgv(line) ?? bash(line), channels: [] };
}
