import type { Findings } from "../calls/findings.js";
import type { ProgramCall } from "../calls/program-call.js";
import type { Found } from "../model/path-list.js";
import { derivedFrom, hasKnownShape, UNKNOWN } from "../model/text.js";
import { followLinks } from "../paths/folders.js";
import { reportWipeIfEmpty } from "../paths/wipes.js";
import { registerFound } from "../shell/lists.js";
import { type Action, type Expression, parseExpression, type Visit } from "./find-expression.js";

export function readFind(call: ProgramCall): Findings {
  const { operands } = call;
  const first = operands.findIndex((word) => !/^-(?:[HLPEXdfsx]+|O\d|-)$/.test(word));
  const words = first < 0 ? [] : operands.slice(first);
  const end = words.findIndex((word) => /^[-(!]/.test(word));
  const given = end < 0 ? words : words.slice(0, end);
  const folders = given.length > 0 ? given : ["."];
  const tests = end < 0 ? [] : words.slice(end);
  const expression = parseExpression(tests);
  const followsLinks = operands.slice(0, first).some((word) => word.includes("L")) || tests.includes("-follow");
  const deletesAll = !expression.selective && expression.actions.some(removes);
  for (const folder of folders) {
    call.use(folder, "look");
    if (followsLinks) followLinks(call, folder);
    if (deletesAll) reportWipeIfEmpty(call, folder);
  }
  const changes = expression.actions.some(({ name }) => name === "-delete" || name.startsWith("-exec"));
  if (changes && followsLinks) {
    call.report("command.unclear", "-L", { says: "acts on whatever links lead to", hint: "Leave out -L." });
  }
  if (expression.unclear || tests.includes("-files0-from")) call.report("command.unclear");

  const printed: string[] = [];
  for (const action of expression.actions) {
    const { name, words: taken } = action;
    const paths = (): string =>
      folders.every(hasKnownShape) ? registerFound(call.analysis, foundBy(call, folders, expression, action)) : UNKNOWN;
    if (name === "-delete") call.use(paths(), "delete");
    else if (/^-f(?:print|ls)/.test(name)) call.use(taken[0] ?? "", "write");
    else if (/^-(?:exec|ok)/.test(name)) {
      const marker = paths();
      // With -execdir the folder is that of each match, of which the starting folder is the least deep.
      const cwd = name.endsWith("dir") && taken.some((word) => word.includes("..")) ? UNKNOWN : call.cwd;
      printed.push(
        derivedFrom(
          call.analyseProgram(
            taken.map((word) => word.replaceAll("{}", marker)),
            { ...call.state, cwd },
          ),
        ),
      );
    } else printed.push(/^-print0?$/.test(name) && call.scope.forked ? paths() : UNKNOWN);
  }
  return { output: printed.length > 1 ? derivedFrom(...printed) : (printed[0] ?? "") };
}

/** `fd PATTERN FOLDER… -x COMMAND…`. Its pattern is a regex, so any name may match. */
export function readFd(call: ProgramCall): Findings {
  const folders = call.operands.length > 1 ? call.operands.slice(1) : ["."];
  const [pattern = ""] = call.operands;
  const extensions = call.values("-e");
  const showsHidden = call.has("-H", "-u");
  const select: Found["select"] = ({ entry }) => {
    const hidden = entry !== undefined && !showsHidden && entry.name.startsWith(".");
    const named = extensions.length === 0 || extensions.some((extension) => entry?.name.endsWith(`.${extension}`));
    const matches = !/^[\w-]+$/.test(pattern) || entry?.name.toLowerCase().includes(pattern.toLowerCase()) === true;
    return { yields: entry !== undefined && !hidden && named && matches, prunes: hidden };
  };
  const names = extensions.map((extension) => `*.${extension}`);
  const found = { cwd: call.cwd, folders, names, selective: !/^[.*^]*$/.test(pattern), exact: false, select };
  const marker = folders.every(hasKnownShape) ? registerFound(call.analysis, found) : UNKNOWN;
  const command = [...call.values("-x", "-X"), ...call.args.rest];
  const filled = command.map((word) => word.replace(/\{[/.]*\}/g, marker));
  return {
    output:
      command.length === 0
        ? marker
        : derivedFrom(call.analyseProgram(filled.some((word) => word.includes(marker)) ? filled : [...filled, marker])),
  };
}

function removes({ name, words }: Action): boolean {
  return name === "-delete" || words[0] === "rm";
}

function foundBy({ cwd }: ProgramCall, folders: readonly string[], expression: Expression, action: Action): Found {
  const { names, selective, minDepth, maxDepth } = expression;
  const select: Found["select"] = (candidate) => {
    const visit: Visit = { ...candidate, cwd, reached: new Set(), pruned: false };
    if (candidate.depth >= minDepth) expression.test(visit);
    return { yields: visit.reached.has(action), prunes: visit.pruned || candidate.depth >= maxDepth };
  };
  return { cwd, folders, names, selective, exact: true, select };
}
