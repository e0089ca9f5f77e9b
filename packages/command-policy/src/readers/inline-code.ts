// We cannot follow other languages. We can tell a few harmless lines, and plain signs of the opposite.

import type { ProgramCall } from "../calls/program-call.js";
import { namedSecret } from "../paths/use.js";
import { reportDownloadRun } from "../shell/code.js";
import { DOWNLOADED } from "../shell/text.js";

const NAME = String.raw`[A-Za-z_][\w.]*`;
/** Importing these does something by itself. */
const ACTIVE_MODULE = /\b(?:antigravity|__main__|idlelib)\b/;
/** A narrow pattern is a whole text made of these statements. */
const HARMLESS_PYTHON = [
  String.raw`import ${NAME}(?: as \w+)?(?:, ?${NAME}(?: as \w+)?)*`,
  String.raw`from ${NAME} import \w+(?:, ?\w+)*`,
  String.raw`print\((?:${NAME}\.)?(?:__version__|__file__|__path__|version|version_info|VERSION)\)`,
  String.raw`print\((?:sys\.(?:executable|path|platform|prefix)|django\.get_version\(\)|platform\.python_version\(\))\)`,
  String.raw`print\((?:'[\w .!]*'|"[\w .!]*")\)`,
];
const LOADS_JSON = /^(?:print\()?json\.load\((?:sys\.stdin|open\((["'])([\w./-]+\.json)\1\))\)\)?$/;

const DESTRUCTIVE_CALL =
  /\b(?:rmtree|removedirs|rmSync|rmdirSync|unlinkSync|rm_rf?|remove_tree|remove_dir|rimraf|removeSync|emptyDir(?:Sync)?|killpg)\b|\b(?:os|fs|fsp|promises|File|FileUtils|Deno)\.(?:remove|rm|rmdir|delete|truncate|kill)\b|\)\.(?:rm|rmdir)\(|\bunlink\b|\bfrom os import [\w, ]{0,80}\bremove\b|\bdrop\s+(?:table|database)\b/i;
const RUNS_COMMANDS = /\b(?:system|popen|subprocess|child_process|exec\w*|spawn\w*|passthru|shell_exec|qx)\b|`/i;
const EVALUATES = /\b(?:exec|eval|Function|runInThisContext|system)\b/;
const FETCHES = /\b(?:urlopen|requests\.get|httpx\.get|fetch|https?\.get|LWP|open-uri|file_get_contents)\b/;
const STRING = /"((?:\\.|[^"\\\n]+)*)"?|'((?:\\.|[^'\\\n]+)*)'?|`([^`\n]*)`?/g;
const GRAVE_RULE = /^(?:secret\.|path\.protected|command\.(?:harm|irreversible|privilege|protected|user-))/;
const MAX_STRINGS = 5000;

export function judgeInlineCode(call: ProgramCall, code: string): void {
  const readsDownload = call.scope.stdin.includes(DOWNLOADED) || (FETCHES.test(code) && /https?:\/\//.test(code));
  if (code.includes(DOWNLOADED) || (readsDownload && /(?<![.\w])(?:exec|eval)\b/.test(code)))
    reportDownloadRun(call.scope);
  if (/socket|fsockopen|["']net["']/i.test(code) && /\bdup2\b|pty\.spawn|\/bin\/(?:ba)?sh\b/.test(code)) {
    call.report("command.harm", undefined, { says: "joins a shell to a network connection" });
  }
  if (call.name === "python" && isHarmlessPython(call, code)) return;

  call.report("command.inline-code");
  const strings = [...code.matchAll(STRING)]
    .slice(0, MAX_STRINGS)
    .map((match) => match[1] ?? match[2] ?? match[3] ?? "");
  const namesSecret = [...new Set(strings)].some((text) => {
    const path = text.replace(/^[<>+]+\s*/, "").replace(/^~(?=\/)/, call.analysis.policy.home);
    return /[./_]/.test(path) && namedSecret(call, path) !== undefined;
  });
  if (namesSecret || DESTRUCTIVE_CALL.test(code) || (RUNS_COMMANDS.test(code) && runsGraveCommand(call, strings))) {
    call.report("command.risky-code");
  }
  if (call.tainted && EVALUATES.test(code) && !readsDownload) call.report("command.risky-code");
}

function isHarmlessPython(call: ProgramCall, code: string): boolean {
  if (code.length > 500 || ACTIVE_MODULE.test(code)) return false;
  const harmless = new RegExp(`^(?:${HARMLESS_PYTHON.join("|")})$`);
  const statements = code
    .split(/[;\n]/)
    .map((statement) => statement.trim())
    .filter(Boolean);
  // `from os import remove as print` is kept out by the patterns; `from x import print` by this.
  if (
    statements.some((statement) =>
      /^(?:from|import) .*\b(?:print|open)\b|\bas (?:json|sys|django|platform)\b/.test(statement),
    )
  )
    return false;
  if (!statements.every((statement) => harmless.test(statement) || LOADS_JSON.test(statement))) return false;
  for (const statement of statements) call.use(LOADS_JSON.exec(statement)?.[2] ?? "", "read");
  return true;
}

/** Tries each string as a shell line, and all of them together as an argv. */
function runsGraveCommand(call: ProgramCall, strings: readonly string[]): boolean {
  const start = strings.findIndex((text) => /^\w+$/.test(text) && call.analysis.policy.catalog.find(text).length > 0);
  const lines = strings.filter((text) => /^[\w/]+ /.test(text)).slice(0, 50);
  const effects = call.analysis.effectsOf(() => {
    for (const text of lines) call.analyseShell(text);
    if (start >= 0) call.analyseProgram(strings.slice(start, start + 20));
  });
  return effects.some(({ kind, verdict, rule }) => kind === "delete" || (verdict !== "allow" && GRAVE_RULE.test(rule)));
}
