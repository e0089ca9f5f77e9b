// The commands and functions by which database clients reach files and programs.

export type Reach = "shell" | "include" | "read" | "write" | "restore" | "load" | "unclear";

export interface ClientCommand {
  reach: Reach;
  /** A path, or shell code. */
  argument: string;
}

/** sqlite takes any start of a command's name that is at least as long as the part before the brackets. */
const DOT_COMMANDS: Readonly<Record<string, Reach>> = {
  "sh[ell] sy[stem]": "shell",
  "rea[d]": "include",
  "imp[ort]": "read",
  "res[tore]": "restore",
  "o[utput] onc[e] ba[ckup] sav[e] clo[ne] log tr[ace] op[en]": "write",
  "lo[ad]": "load",
  "cd ar[chive]": "unclear",
};

/** The first group of each pattern is the argument. */
const PSQL: readonly (readonly [RegExp, Reach])[] = [
  [/\\!(.*)/g, "shell"],
  [/\\\w+[^\n`\\]{0,200}`([^`\n]*)`/g, "shell"],
  [/\\(?:ir?|include(?:_relative)?)[ \t]+(.+)/g, "include"],
  [/\\(?:o|out|gx?|w|write|lo_export \d+)(?:[ \t]*(?=\|)|[ \t]+)(?:\([^)\n]{0,200}\)[ \t]*)?(.+)/g, "write"],
  [/\\lo_import[ \t]+(.+)/g, "read"],
  [/\\copy\s[^\n]{0,2000}\bto[ \t]+(?!program\b|p?stdout\b)(\S.*)/gi, "write"],
  [/\\copy\s+[\w."]+[ \t]*(?:\([^)\n]{0,2000}\)[ \t]*)?from[ \t]+(?!program\b|p?stdin\b)(\S.*)/gi, "read"],
  [/\\(cd|gexec|setenv)\b/g, "unclear"],
];
const MYSQL: readonly (readonly [RegExp, Reach])[] = [
  [/(?:(?:^|;)[ \t]*(?:system|pager)[ \t]|\\P)(.+)/gim, "shell"],
  [/(?:(?:^|;)[ \t]*source|\\\.)[ \t]+([^;\n]+)/gim, "include"],
  [/(?:(?:^|;)[ \t]*tee|\\T)[ \t]+([^;\n]+)/gm, "write"],
];
const STATEMENTS: readonly (readonly [RegExp, Reach])[] = [
  [/\b(?:to|from)\s+program\s+'([^']*)'/gi, "shell"],
  [
    /\b(?:readfile|load_file|fsdir|zipfile|pg_read_\w+|pg_ls_dir|lo_import|read_\w+|\w+_scan)\s*\([\s[]*('[^']*'|"[^"]*")/gi,
    "read",
  ],
  [/\b(?:infile|import\s+database|(?<!(?:distinct|trim\(\w{0,8}) {0,2})from|join)\s+('[^']*[./][^']*')/gi, "read"],
  [
    /\b(?:writefile\s*\(|attach(?:\s+database)?|vacuum(?:\s+\w+)?\s+into|into\s+(?:out|dump)file|export\s+database)\s*('[^']*'|"[^"]*")/gi,
    "write",
  ],
  [/\bcopy\s[^;]{0,2000}?\bto\s+('[^']*')/gi, "write"],
  [/\b(load_extension)\b/gi, "load"],
];

export function clientCommands(text: string, client: string): ClientCommand[] {
  const patterns = [...PSQL, ...STATEMENTS, ...(client === "mysql" || client === "mycli" ? MYSQL : [])];
  const matched = patterns.flatMap(([pattern, reach]) =>
    [...text.matchAll(pattern)].map(([, rest = ""]) => commandOf(reach, rest, 0)),
  );
  const dotted = [...text.matchAll(/^[ \t]*\.([a-z]+)(.*)/gm)].flatMap(([, name = "", rest = ""]) => {
    const reach = dotCommand(name);
    // The file comes after the options, and for a backup after the name of the database.
    return reach ? [commandOf(reach, rest, reach === "read" ? -2 : -1)] : [];
  });
  return [...matched, ...dotted];
}

function dotCommand(name: string): Reach | undefined {
  const isNamed = (spelling: string): boolean =>
    name.startsWith(spelling.replace(/\[.*/, "")) && spelling.replace(/[[\]]/g, "").startsWith(name);
  return Object.entries(DOT_COMMANDS).find(([spellings]) => spellings.split(" ").some(isNamed))?.[1];
}

/** A file name that starts with "|" is a command. */
function commandOf(reach: Reach, rest: string, position: number): ClientCommand {
  const piped = /(?:^|\s)(?:"\|([^"]*)|'\|([^']*)|\|(.*))/.exec(rest);
  if (reach === "shell") return { reach, argument: /^\s*(["'])([^"']*)\1\s*$/.exec(rest)?.[2] ?? rest };
  if (piped) return { reach: "shell", argument: piped[1] ?? piped[2] ?? piped[3] ?? "" };
  const words = [...rest.matchAll(/'([^']*)'|"([^"]*)"|([^\s;]+)/g)].map(
    (match) => match[1] ?? match[2] ?? match[3] ?? "",
  );
  const paths = words.filter((word) => !word.startsWith("-"));
  return { reach, argument: paths.at(position) ?? paths[0] ?? "" };
}
