// Programs whose output we can know, which matters where it becomes a path or code.

import { basename, dirname, resolve } from "node:path";
import { realOrSame } from "@asw/core/files";
import type { Findings } from "../calls/findings.js";
import type { ProgramCall } from "../calls/program-call.js";
import { derivedFrom, hasHole, isKnown, SOME_NAME, SOME_NUMBER } from "../model/text.js";
import { locate } from "../paths/decide.js";
import { checkUnaryTest } from "../shell/arithmetic.js";
import { changeText } from "../shell/lists.js";
import { echoed } from "../shell/printing.js";
import { valuesOf } from "../shell/state.js";

export function readEcho(call: ProgramCall): Findings {
  return { output: echoed(call.operands), succeeds: true };
}

export function readTrue(): Findings {
  return { output: "", succeeds: true };
}

/** One line stands for all that it prints. */
export function readYes(call: ProgramCall): Findings {
  return { output: `${call.operands.length > 0 ? call.operands.join(" ") : "y"}\n` };
}

/** Of a single line, `head` and `tail` print all. */
export function readHead({ operands, scope, words }: ProgramCall): Findings {
  const keepsLine = operands.length === 0 && /^(?:-n ?|-)[1-9]\d*$|^$/.test(words.join(" "));
  return keepsLine && /^\w+\n$/.test(scope.stdin) ? { output: scope.stdin } : {};
}

export function readPwd(call: ProgramCall): Findings {
  return { output: `${call.has("-P") && isKnown(call.cwd) ? realOrSame(call.cwd) : call.cwd}\n` };
}

export function readCat(call: ProgramCall): Findings {
  if (call.args.flags.length > 0) return {};
  const contents = (call.operands.length > 0 ? call.operands : ["-"]).map((word) => {
    const written = call.analysis.files.contents.get(resolve(call.cwd, word));
    return word === "-"
      ? call.scope.stdin
      : written?.length === 1
        ? (written[0] ?? "")
        : derivedFrom(...(written ?? []));
  });
  const output = contents.join("");
  call.analysis.step(output.length);
  return { output };
}

export function readTee(call: ProgramCall): Findings {
  for (const word of call.operands) {
    const path = call.use(word, "write");
    if (path !== undefined) call.analysis.files.write(path, call.scope.stdin, call.has("-a"));
  }
  return { output: call.scope.stdin };
}

export function readPathPart(call: ProgramCall): Findings {
  const [path, suffix] = call.operands;
  if (path === undefined || hasHole(path) || call.args.flags.length > 0 || !isKnown(suffix ?? "")) return {};
  const part = call.name === "dirname" ? dirname : (text: string): string => basename(text, suffix);
  return call.name === "basename" || suffix === undefined ? { output: changeText(call.analysis, path, part) } : {};
}

export function readRealpath(call: ProgramCall): Findings {
  const path = call.operands.length === 1 ? locate(call, call.operands[0] ?? "") : undefined;
  const resolves =
    call.args.flags.every(({ name }) => /^-[fem]$/.test(name)) &&
    (call.name === "realpath" || call.args.flags.length > 0);
  return path !== undefined && resolves && call.analysis.files.origins.size === 0 ? { output: realOrSame(path) } : {};
}

/** The new name is random, but where it lies is known. */
export function readMktemp(call: ProgramCall): Findings {
  const [template] = call.operands;
  const inTemp = template === undefined || call.has("-t", "-p", "--tmpdir");
  const folder =
    call.values("-p", "--tmpdir")[0] ?? (valuesOf(call.state, "TMPDIR")?.[0] || call.analysis.policy.tempDir);
  const name = `${template ?? "tmp.XXXXXX"}${call.analysis.files.madeFolders.size}${call.values("--suffix").join("")}`;
  const word = inTemp ? `${folder}/${name}` : name;
  const path = call.use(word, "write");
  if (path !== undefined && call.has("-d")) call.analysis.files.madeFolders.add(path);
  return { output: word, succeeds: true };
}

export function readDate(call: ProgramCall): Findings {
  const format = call.operands.find((word) => word.startsWith("+"));
  // An operand that is no format is the time to set, unless BSD's -j says not to.
  if (!call.has("-j") && call.operands.some((word) => /^\d{4}[\d.]*$/.test(word))) call.report("command.system");
  const output = format
    ?.slice(1)
    .replace(/%[-_0^#:\d]*(.)/g, (_, field: string) => (/[CdGgHIjMmNSsuUVwWyY]/.test(field) ? SOME_NUMBER : SOME_NAME));
  return { output };
}

/** `test` and `[`. */
export function readTest(call: ProgramCall): Findings {
  call.operands.forEach((operator, at) => {
    checkUnaryTest(operator, call.operands[at + 1] ?? "", call);
  });
  return { output: "" };
}
