// The few lines of Python that agents use to look at their surroundings, and that we can tell to be harmless.
import { entryAt } from "@asw/core/files";
import { locate } from "../../paths/decide.js";
import type { ProgramCall } from "../program-call.js";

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

export function isHarmlessPython(call: ProgramCall, code: string): boolean {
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
  if (statements.some((statement) => importsOwnCode(call, statement))) call.report("command.script", "-c");
  return true;
}

/** Importing a module of the project runs it, and the current folder is searched first. */
function importsOwnCode(call: ProgramCall, statement: string): boolean {
  const [, from, names = ""] = /^(?:from (\S+) )?import (.*)/.exec(statement) ?? [];
  const modules = (from ?? names).split(",").flatMap((name) => /\w+/.exec(name) ?? []);
  return modules
    .flatMap((name) => [name, `${name}.py`])
    .map((name) => locate(call, name))
    .some((path) => path === undefined || entryAt(path) !== undefined || call.analysis.files.contents.has(path));
}
