import { basename } from "node:path";
import { launch } from "../calls/launch.js";
import type { ProgramCall } from "../calls/program-call.js";
import { bundle } from "../paths/folders.js";
import { isKnown } from "../shell/text.js";
import { isRemote, unpackInto } from "./file-tools.js";

export function readCurl(call: ProgramCall): void {
  const addresses = [...call.operands, ...call.values("--url")];
  for (const address of addresses.filter((word) => /^file:/i.test(word))) {
    const path = address.replace(/^file:(?:\/\/[^/]*)?/i, "");
    if (/[%{[]/.test(path)) call.report("command.unclear", "file:");
    call.use(path, call.has("-T") ? "write" : "read");
  }
  const [folder = "."] = call.values("--output-dir");
  if (call.has("-O")) saveByName(call, addresses, folder);
  for (const name of call.values("-o")) call.use(call.has("--output-dir") ? `${folder}/${name}` : name, "write");
}

export function readWget(call: ProgramCall): void {
  if (!call.has("-O", "--spider")) saveByName(call, call.operands, call.values("-P")[0] ?? ".");
}

/** `nc`, `ncat`, `socat` and `telnet`: a raw connection, which a shell may be joined to. */
export function readSocket(call: ProgramCall): void {
  call.analysis.reverseShell.socket = true;
  if (call.name !== "socat") return;
  for (const address of call.operands) {
    if (/^(?:exec|system|shell)\b/i.test(address)) call.analysis.reverseShell.shell = true;
    const file = /^(?:(?:file|g?open|create):|(?=[./]))([^,]+)/i.exec(address)?.[1];
    if (file !== undefined) call.use(file, "write");
  }
}

export function readSshOptions(call: ProgramCall): void {
  for (const option of call.values("-o")) {
    const command = /^\s*(?:Proxy|Local|KnownHosts)Command[\s=]+(.*)/is.exec(option)?.[1];
    if (command !== undefined) launch(call, command, "-o");
  }
}

/** A container can change whatever is mounted into it. */
export function readMounts(call: ProgramCall): void {
  const volumes = call
    .values("-v")
    .map((value) => ({ source: value.split(":")[0] ?? "", readOnly: /:ro\b/.test(value), bound: value.includes(":") }));
  const mounts = call.values("--mount").map((value) => ({
    source: /(?:^|,)(?:source|src)=([^,]*)/.exec(value)?.[1] ?? "",
    readOnly: /,(?:readonly|ro)\b(?!=false)/.test(value),
    bound: true,
  }));
  for (const { source, readOnly, bound } of [...volumes, ...mounts]) {
    if (source.endsWith("docker.sock")) call.report("command.privilege", "-v");
    else if (bound && (/^[./]/.test(source) || !isKnown(source))) call.use(source, readOnly ? "read" : "write");
  }
  if (call.values("--pid", "--userns").includes("host")) call.report("command.privilege", "--pid");
}

/** `aws s3 cp` and its kin: an operand with a scheme or a remote's name is not here. */
export function readCloudCopy(call: ProgramCall): void {
  const sources = call.operands.slice(0, -1);
  const target = call.operands.at(-1) ?? "";
  call.tainted ||= sources.some(isRemote);
  for (const source of sources.filter((word) => !isRemote(word))) bundle(call, source, call.values("--exclude"));
  if (!isRemote(target)) unpackInto(call, target);
}

/** A request's method says whether it destroys. */
export function readApiMethod(call: ProgramCall): void {
  if (call.values("-X").some((method) => method.toUpperCase() === "DELETE"))
    call.report("command.irreversible", "-X DELETE");
}

function saveByName(call: ProgramCall, addresses: readonly string[], folder: string): void {
  for (const address of addresses) {
    const name = basename(address.replace(/[?#].*/s, ""));
    if (isKnown(name)) call.use(`${folder}/${name}`, "write");
    else unpackInto(call, folder);
  }
}
