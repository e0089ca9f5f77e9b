// We cannot follow other languages. We can tell a few harmless lines, and plain signs of the opposite.

import { basename } from "node:path";
import { isGrave } from "../../model/effects.js";
import { DOWNLOADED, ENVIRONMENT } from "../../model/text.js";
import { decide, locate } from "../../paths/decide.js";
import { isStandardDevice, namedSecret } from "../../paths/use.js";
import { reportDownloadRun } from "../../shell/code.js";
import type { Findings } from "../findings.js";
import type { ProgramCall } from "../program-call.js";
import { isHarmlessPython } from "./python-one-liners.js";

const DESTRUCTIVE_CALL =
  /\b(?:rmtree|removedirs|rmSync|rmdirSync|unlinkSync|rm_rf?|remove_tree|remove_dir|rimraf|removeSync|emptyDir(?:Sync)?|killpg)\b|\b(?:os|fs|fsp|promises|File|FileUtils|Deno)\.(?:remove|rm|rmdir|delete|truncate|kill)\b|\)\.(?:rm|rmdir)\(|\bunlink\b|\bfrom os import [\w, ]{0,80}\bremove\b|\bdrop\s+(?:table|database)\b/i;
const DESTROYS_DATA =
  /\b(?:requests|httpx|axios|got|ky)\.delete\(|\b(?:method|request)\W{1,6}DELETE\b|\.(?:delete_all|destroy_all|drop_all|dropDatabase|flushall|flushdb|delete_bucket|terminate_instances)\b|\.objects\.all\(\)\.delete\(|\btruncate\s+table\b/i;
/** The path is the first group that matched. */
const WRITES_FILE =
  /\bopen\(\s{0,8}["']([^"'\n]{1,512})["']\s{0,8},\s{0,8}(?:mode=)?["'][wax]|\b(?:(?:write|append)File(?:Sync)?|File\.write|file_put_contents)\(\s{0,8}["']([^"'\n]{1,512})["']|\bPath\(["']([^"'\n]{1,512})["']\)\.write_/g;
const RUNS_COMMANDS =
  /\b(?:system|popen\d?|proc_open|Open3|Deno\.(?:run|Command)|subprocess|child_process|exec\w*|spawn\w*|passthru|shell_exec|qx|do shell script)\b|`|%x/i;
const EVALUATES = /\b(?:exec|eval|Function|runInThisContext|system)\b/;
const FETCHES = /\b(?:urlopen|requests\.get|httpx\.get|fetch|https?\.get|LWP|open-uri|file_get_contents)\b/;
/** The environment as a whole, and not one variable of it, or what a child process is given. */
const WHOLE_ENVIRONMENT =
  /(?<!env\s{0,2}[=:]\s{0,2}|\.\.\.|\*\*|\bin )(?:\bos\.environ|\bprocess\.env|%ENV|\bENV(?=\.to_)|\$_ENV)(?![\w[]|\??\.(?!items\(|to_))/;
const SENDS = /\b(?:urlopen|(?:requests|httpx|axios)\.(?:post|put)|fetch|https?\.request|Net::HTTP)\b/;
const STRING = /"((?:\\.|[^"\\\n]+)*)"?|'((?:\\.|[^'\\\n]+)*)'?|`([^`\n]*)`?|(?:%|\bq)[xwWq]?[({[]([^)}\]\n]*)/g;
const MAX_STRINGS = 5000;

export function judgeInlineCode(call: ProgramCall, code: string): Findings {
  const readsDownload = call.scope.stdin.includes(DOWNLOADED) || (FETCHES.test(code) && /https?:\/\//.test(code));
  if (code.includes(DOWNLOADED) || (readsDownload && /(?<![.\w])(?:exec|eval)\b/.test(code)))
    reportDownloadRun(call.scope);
  if (/socket|fsockopen|["']net["']/i.test(code) && /\bdup2\b|pty\.spawn|\/bin\/(?:ba)?sh\b/.test(code)) {
    call.report("command.harm", undefined, { says: "joins a shell to a network connection" });
  }
  if (call.name === "python" && isHarmlessPython(call, code)) return {};

  call.report("command.inline-code");
  const takesEnvironment = WHOLE_ENVIRONMENT.test(code);
  if (takesEnvironment && SENDS.test(code)) call.report("secret.environment");
  const strings = [...code.matchAll(STRING)].slice(0, MAX_STRINGS).map((match) => match.slice(1).join(""));
  const namesSecret = [...new Set(strings)].some((text) => {
    const path = text.replace(/^[<>+]+\s*/, "").replace(/^~(?=\/)/, call.analysis.policy.home);
    return /[./_]/.test(path) && namedSecret(call, path) !== undefined;
  });
  const destroys = DESTRUCTIVE_CALL.test(code) || DESTROYS_DATA.test(code) || writesRefusedFile(call, code);
  if (namesSecret || destroys || (RUNS_COMMANDS.test(code) && runsGraveCommand(call, strings)))
    call.report("command.risky-code");
  if (call.tainted && EVALUATES.test(code) && !readsDownload) call.report("command.risky-code");
  return takesEnvironment ? { output: ENVIRONMENT } : {};
}

function writesRefusedFile(call: ProgramCall, code: string): boolean {
  return [...code.matchAll(WRITES_FILE)].slice(0, MAX_STRINGS).some((match) => {
    const path = locate(call, match.slice(1).join(""));
    return path !== undefined && !isStandardDevice(path) && decide(call.analysis, path, "write").verdict !== "allow";
  });
}

/** Tries each string as a shell line, and all of them together as an argv. */
function runsGraveCommand(call: ProgramCall, strings: readonly string[]): boolean {
  const start = strings.findIndex(
    (text) => /^[\w./-]+$/.test(text) && call.analysis.policy.catalog.find(basename(text)).length > 0,
  );
  const lines = strings.filter((text) => /^[\s({]{0,16}[\w./=-]+[ ;|&]/.test(text)).slice(0, 50);
  const effects = call.analysis.effectsOf(() => {
    for (const text of lines) call.analyseShell(text);
    if (start >= 0) call.analyseProgram(strings.slice(start, start + 20));
  });
  return effects.some(
    (effect) =>
      effect.kind === "delete" ||
      effect.access === "delete" ||
      (isGrave(effect) && !(effect.kind === "read" && effect.rule === "path.outside")),
  );
}
