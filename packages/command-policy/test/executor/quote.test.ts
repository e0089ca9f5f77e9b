import { execFileSync } from "node:child_process";
import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { quote, sh } from "../../src/index.js";

const cwd = makeTree({ file: "" });
const PIECES = [..."'\"`\\$ \n\t;&|<>(){}[]*?~#!=,é😀a", "$(echo ran)", "`echo ran`", "\nEOF\n", "$HOME", "-n"];
const text = fc.array(fc.constantFrom(...PIECES), { maxLength: 8 }).map((pieces) => pieces.join(""));
const VALUES = ["", ...fc.sample(text, { seed: 1, numRuns: 60 })];

/** The words that `show` got in real bash, one call for each line. */
function wordsIn(lines: string[]) {
  const script = `show() { printf '%s\\0' "$@"; }\n${lines.join("\n")}`;
  return execFileSync("bash", ["--norc", "-c", script], { cwd, encoding: "utf8" }).split("\0").slice(0, -1);
}

describe("a value stays one word", () => {
  test.each<[string, (value: string) => string, (value: string) => string]>([
    ["by quote", (v) => `show ${quote(v)}`, (v) => v],
    ["bare", (v) => sh`show ${v}`, (v) => v],
    ["inside a word", (v) => sh`show --x=${v}.${v}`, (v) => `--x=${v}.${v}`],
    ["in single quotes", (v) => sh`show 'a "$${v}\\'`, (v) => `a "$${v}\\`],
    ["in double quotes", (v) => sh`show "it's \\" # ${v}"`, (v) => `it's " # ${v}`],
    ["after a variable", (v) => sh`x=1; show "$x${v}\${x}${v}"`, (v) => `1${v}1${v}`],
    ["in a substitution", (v) => sh`show "$(printf %s. "${v}" ${v})${v}"`, (v) => `${v}.${v}.${v}`],
    ["in a subshell", (v) => sh`(show ${v})`, (v) => v],
    ["after a comment", (v) => sh`# it's\nshow ${v} # "`, (v) => v],
    ["after a # in a word", (v) => sh`show a#$(:)#"${v}"`, (v) => `a##${v}`],
    ["around a heredoc", (v) => sh`: <<-'E F' ${v}\n\tit's\n\tE F\nshow ${v}`, (v) => v],
    ["after a here-string", (v) => sh`: <<< ${v}\nshow ${v}`, (v) => v],
    ["after arithmetic", (v) => sh`show $(((1 << 1) * (2)))$'\\''\`:\`${v}`, (v) => `4'${v}`],
    ["after a continued line", (v) => sh`show \\\n${v}`, (v) => v],
  ])("%s", (_name, line, expected) => {
    expect(wordsIn(VALUES.map(line))).toEqual(VALUES.map(expected));
  });

  test("an array gives a word for each item", () => {
    expect(wordsIn([sh`show ${["a b", 2, 3n]} ${[]}`])).toEqual(["a b", "2", "3"]);
  });

  test.each(["if", "A=b", "2"])("%s does not become syntax", (word) => {
    expect(quote(word)).toBe(`'${word}'`);
  });
});

describe("a clear error", () => {
  test.each<[string, () => string]>([
    ["in a comment", () => sh`ls # ${"x"}`],
    ["in a comment", () => sh`ls \\\n# ${"x"}`],
    ["in a comment", () => sh`(ls)# ${"x"}`],
    ["in a heredoc", () => sh`cat <<EOF\n${"x"}\nEOF`],
    ["in a heredoc", () => sh`cat <<'A' <<B\nA\n B\n${"x"}\nB`],
    ["in a heredoc", () => sh`cat <<A\nx\\\nA\n${"x"}\nA`],
    ["in a heredoc", () => sh`cat <<${"x"}`],
    ["in a heredoc", () => sh`git commit -m "$(cat <<'EOF'\n${"x"}\nEOF\n)"`],
    ["in backticks", () => sh`echo "\`echo ${"x"}\`"`],
    ["in arithmetic", () => sh`echo $(( (1) + ${"x"} ))`],
    ["in arithmetic", () => sh`(( "${"x"}" ))`],
    ["in a subscript", () => sh`a[${"x"}]=1`],
    ["in ${…}", () => sh`echo "\${a:-${"x"}}"`],
    ["in $'…'", () => sh`echo $'\\'${"x"}'`],
    ["after a $", () => sh`echo $${"x"}`],
    ["after a $", () => sh`echo $\\\n${"x"}`],
    ["after >&", () => sh`echo 2>&1 >& "${"x"}"`],
    ["after a backslash", () => sh`echo "\\${"x"}"`],
    ["after a case", () => sh`echo "$(case a in a) echo ${"x"};; esac)"`],
    ["got undefined", () => sh`rm -r build/${undefined as never}`],
    ["got object", () => sh`echo "${["x"]}"`],
    ["NUL", () => quote("a\0b")],
    ["invalid escape", () => sh`sed 's/(a)/\1/'`],
    ["template tag", () => sh("ls" as never)],
  ])("%s", (message, build) => {
    expect(build).toThrow(message);
  });
});
