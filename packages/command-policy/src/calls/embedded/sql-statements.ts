// Whether statements for a database lose data. We look for signs, and parse no dialect in full.

const COMMENT = String.raw`--[^\n]*|/\*(?!!)[\s\S]{0,4096}?\*/`;
/** Dialects disagree on whether a backslash escapes a quote, so a text is read both ways. */
const QUOTED_OR_COMMENT = [
  new RegExp(`'[^']*'|"[^"]*"|\`\\w*\`|${COMMENT}`, "g"),
  new RegExp(String.raw`'(?:\\.|[^'\\])*'?|"(?:\\.|[^"\\])*"?|${COMMENT}`, "gs"),
];
const DROPS =
  /\b(?:(?<!on commit )drop(?! (?:not null|default|identity|expression)\b)|truncate(?! ?\()|flush(?:all|db)|(?:create or replace|insert overwrite) table|reset (?:master|binary logs)|purge binary logs)\b/i;
const DYNAMIC =
  /\b(?:exec(?:ute)?(?:\s+immediate)?|prepare \w+ from)[\s(]{0,8}(?:format\(\s{0,8})?["']\s{0,8}(?:drop|truncate|delete)\b/i;
/** Where `delete` and `update` name an event or a lock, and change nothing. */
const CHANGES_ROWS =
  /(?<!\b(?:on|for|do|key|before|after|of|or|then) |[.\w])(?:delete(?= \w)|update(?= .{1,200}? set ))/i;
const CONDITION = /\bwhere\b(?! (?:1 ?= ?1|1|true) ?(?:$|returning\b))/i;
const ONLY_DESCRIBES = /^ ?(?:grant|revoke|explain(?!.{0,40}\banalyze\b))\b/i;

const MONGO_DROPS =
  /\.(?:drop\w*|shutdownServer)\(|\.(?:deleteMany|remove|updateMany)\(\s{0,8}(?:\{\s{0,8}\}|\))|\b(?:dropDatabase|drop|shutdown)["']?\s{0,8}:/;

export function losesData(text: string): boolean {
  const readings = text.includes("\\") ? QUOTED_OR_COMMENT : QUOTED_OR_COMMENT.slice(0, 1);
  return (
    DYNAMIC.test(text) ||
    MONGO_DROPS.test(text) ||
    readings.some((pattern) => {
      const bare = text.replace(pattern, (found) => (/^[-/]/.test(found) ? " " : " x ")).replace(/\s+/g, " ");
      return bare.split(";").some((statement) => !ONLY_DESCRIBES.test(statement) && isDestructive(statement));
    })
  );
}

function isDestructive(statement: string): boolean {
  if (DROPS.test(statement)) return true;
  return clausesOf(statement.replace(/\( ?(1 ?= ?1|true) ?\)/gi, " $1")).some((clause) => {
    const start = clause.search(CHANGES_ROWS);
    return start >= 0 && !CONDITION.test(clause.slice(start));
  });
}

/** The statement and each part of it in brackets, apart, so that a subquery's `where` does not pass for its parent's. */
function clausesOf(statement: string): string[] {
  const closed: string[] = [];
  const open = [""];
  for (const piece of statement.split(/([()])/)) {
    if (piece === "(") open.push("");
    else if (piece === ")" && open.length > 1) {
      closed.push(open.pop() ?? "");
      open[open.length - 1] += " x ";
    } else open[open.length - 1] += piece;
  }
  return [...closed, ...open].map((clause) => clause.replace(/ +/g, " "));
}
