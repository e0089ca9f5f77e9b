import { judgeRemoteWords } from "../calls/embedded/remote.js";
import type { ProgramCall } from "../calls/program-call.js";
import { hasKnownShape } from "../model/text.js";

/** `docker run IMAGE COMMAND…` and `docker exec NAME COMMAND…`. Every word after the name is the command's. */
export function readContainerRun(call: ProgramCall): void {
  readMounts(call);
  const given = [...call.values("--entrypoint").filter(Boolean), ...call.args.rest];
  const words = given[0] === "--" ? given.slice(1) : given;
  // The stage that the container is told to use decides what its tests would empty.
  const stages = call.values("-e").filter((setting) => /^\w+_ENV=\w+$/.test(setting));
  const isProgram = /^\S+$/.test(words[0] ?? "");
  if (words.length > 0) judgeRemoteWords(call, stages.length > 0 && isProgram ? ["env", ...stages, ...words] : words);
}

/** `--output type=registry` pushes, and any other output is a path. A secret's `src` is a file that the build loads. */
export function readImageBuild(call: ProgramCall): void {
  for (const output of call.values("-o")) {
    if (/type=registry|push=true/.test(output)) call.report("command.irreversible", "--push");
    call.use(output.includes("=") ? fieldOf(output, "dest") : output, "write");
  }
  for (const secret of call.values("--secret")) call.use(fieldOf(secret, "source|src"), "load");
}

/** `kubectl exec POD -- COMMAND…`, or the older form without the dashes. */
export function readPodCommand(call: ProgramCall): void {
  const words = [...call.operands, ...call.args.rest].slice(call.args.doubleDash ?? 1);
  if (words.length > 0) judgeRemoteWords(call, words);
}

/** A Secret's values are masked only while they stand in their manifest, which a template or a pipe takes them out of. */
export function readResourceQuery(call: ProgramCall): void {
  if (!call.operands.some((word, at) => (at === 0 || word.includes("/")) && /(?:^|,)secrets?(?:[,/.]|$)/i.test(word)))
    return;
  const formats = call.values("-o", "--template");
  const isPiped = call.scope.forked && formats.some((format) => /^(?:json|yaml)$/.test(format));
  if (isPiped || formats.some((format) => /\bdata\b/.test(format))) call.report("secret.command");
}

export function readScale(call: ProgramCall): void {
  if (call.values("--replicas").includes("0"))
    call.report("command.irreversible", "--replicas=0", { says: "takes a service down" });
}

/** A container can change whatever is mounted into it. */
function readMounts(call: ProgramCall): void {
  const volumes = call
    .values("-v")
    .filter((value) => value.includes(":"))
    .map((value) => ({ source: value.split(":")[0] ?? "", readOnly: /:ro\b/.test(value) }));
  const mounts = call
    .values("--mount")
    .map((value) => ({ source: fieldOf(value, "source|src"), readOnly: /,(?:readonly|ro)\b(?!=false)/.test(value) }));
  for (const { source, readOnly } of [...volumes, ...mounts]) {
    if (/(?:docker|podman|containerd)\.sock$/.test(source)) call.report("command.privilege", "-v");
    else if (/^[./]/.test(source) || !hasKnownShape(source)) call.use(source, readOnly ? "read" : "write");
  }
  if (call.values("--pid", "--userns").includes("host")) call.report("command.privilege", "--pid");
}

/** One field of a value such as "type=bind,src=.,dst=/app". */
function fieldOf(value: string, names: string): string {
  return new RegExp(`(?:^|,)(?:${names})=([^,]*)`).exec(value)?.[1] ?? "";
}
