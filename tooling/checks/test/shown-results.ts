// A line of a sample that calls console.log ends in a comment with what it prints. "…" stands for any text, white space
// and kinds of quotes do not count, and what one line prints in a loop is joined with commas.

/** Strings and comments are matched too, so that a call which only stands in one is passed over. */
const PRINT_OR_TEXT = /\bconsole\.log\(|(["'`])(?:\\.|(?!\1)[^\\])*\1|\/\/[^\n]*/gs;
const SHOWN = /[;,] +\/\/ (.*)$/;
/** A value in a comment after a statement that prints nothing, which no test could check. */
const UNCHECKED_VALUE = /^\s*[\w.]+\(.*\); +\/\/ (?:true\b|false\b|["[{])/;
const MARK = "\u001e";

/** The same code, with each print starting with its line's index. */
export function withRecordedPrints(code: string): string {
  return code.replace(PRINT_OR_TEXT, (text, _quote, offset: number) =>
    text === "console.log(" ? `${text}"\\u001e${code.slice(0, offset).split("\n").length - 1}",` : text,
  );
}

/** Where the output of `withRecordedPrints(code)` is not what the comments of `code` show. */
export function differences(code: string, output: string): string[] {
  const prints = output.split(MARK).slice(1);
  const recorded = withRecordedPrints(code).split("\n");
  return code.split("\n").flatMap((line, index) => {
    if (recorded[index] === line) return UNCHECKED_VALUE.test(line) ? `${line} shows a result without console.log` : [];
    const own = prints.filter((print) => Number.parseInt(print, 10) === index);
    const printed = own.map((print) => print.slice(String(index).length).trim()).join(", ");
    const shown = SHOWN.exec(line)?.[1] ?? "";
    return own.length > 0 && matches(shown, printed) ? [] : `${line.trim()} printed: ${printed}`;
  });
}

function matches(shown: string, printed: string): boolean {
  const plain = (text: string): string => text.replace(/[\s"'`]/g, "");
  const pieces = plain(shown).split("…");
  const pattern = pieces.map((piece) => piece.replace(/[\\^$.*+?()[\]{}|]/g, "\\$&")).join(".*");
  return pieces.some((piece) => piece !== "") && new RegExp(`^${pattern}$`).test(plain(printed));
}
