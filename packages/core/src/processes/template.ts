/** Where a template's value stands: bare, inside one kind of quotes, or somewhere that quoting does not reach. */
export type Place = "bare" | "'" | '"' | `${"in" | "after"} ${string}`;

interface Frame {
  closer: string;
  place: Place;
  /** Whether anything can open inside it. */
  nests: boolean;
}

/** Stands for a value while the template is read; no command can hold one. */
const HOLE = "\0";

/** What opens a stretch with rules of its own, longest first. */
const OPENERS: readonly (readonly [opener: string, frame: Frame, alsoInDoubleQuotes?: true])[] = [
  ["$((", { closer: "))", place: "in arithmetic", nests: true }, true],
  ["$(", { closer: ")", place: "bare", nests: true }, true],
  ["$[", { closer: "]", place: "in arithmetic", nests: true }, true],
  ["${", { closer: "}", place: "in ${…}", nests: true }, true],
  ["`", { closer: "`", place: "in backticks", nests: false }, true],
  ["$'", { closer: "'", place: "in $'…'", nests: false }],
  ["((", { closer: "))", place: "in arithmetic", nests: true }],
  ["(", { closer: ")", place: "bare", nests: true }],
  ["'", { closer: "'", place: "'", nests: false }],
  ['"', { closer: '"', place: '"', nests: true }],
];

const HEREDOC = /<<(-?)[ \t]*((?:'[^'\n]*'|"[^"\n]*"|\\.|[^\s;&|<>()'"\\])+)/y;

/** The place of each value between the parts of a shell template. What it cannot follow counts as unsafe. */
export function placesOf(parts: readonly string[]): Place[] {
  if (parts.some((part) => part.includes(HOLE))) throw new TypeError("A command cannot hold a NUL byte");
  return new TemplateReader(parts.join(HOLE)).read();
}

class TemplateReader {
  readonly #text: string;
  readonly #places: Place[] = [];
  readonly #frames: Frame[] = [];
  readonly #heredocs: { delimiter: string; indented: boolean; joinsLines: boolean }[] = [];
  #at = 0;
  /** The last character that was neither escaped nor part of a line continuation. */
  #previous = "\n";

  constructor(text: string) {
    this.#text = text;
  }

  read(): Place[] {
    while (this.#at < this.#text.length) this.#step(this.#frames.at(-1));
    return this.#places;
  }

  #step(frame: Frame | undefined): void {
    if (this.#sees(HOLE)) this.#pass(1, this.#placeHere(frame));
    else if (frame && this.#sees(frame.closer)) this.#close(frame);
    else if (this.#sees("\\") && frame?.place !== "'") this.#escape();
    else if (frame?.nests === false) this.#pass(1);
    else if (!this.#open(frame) && !((frame?.place ?? "bare") === "bare" && this.#readSyntax())) this.#pass(1);
  }

  #placeHere(frame: Frame | undefined): Place {
    const unsafe = this.#frames.find(({ place }) => place.startsWith("in "));
    if (unsafe) return unsafe.place;
    return this.#previous === "$" && frame?.place !== "'" ? "after a $" : (frame?.place ?? "bare");
  }

  #open(frame: Frame | undefined): boolean {
    // $$ is a whole name, so its second sign opens nothing.
    if (this.#sees("$$")) this.#pass(1);
    const opening = OPENERS.find(([opener, , quoted]) => this.#sees(opener) && (quoted || frame?.place !== '"'));
    if (!opening || (this.#previous === "$" && this.#sees("$"))) return false;
    this.#frames.push(opening[1]);
    this.#pass(opening[0].length);
    return true;
  }

  #close(frame: Frame): void {
    this.#frames.pop();
    this.#pass(frame.closer.length);
    // A word goes on after $(…), so a # there starts no comment.
    if (frame !== OPENERS.find(([opener]) => opener === "(")?.[1]) this.#previous = "_";
  }

  #escape(): void {
    const previous = this.#sees("\\\n") ? this.#previous : "_";
    this.#pass(2, "after a backslash");
    this.#previous = previous;
  }

  /** Comments, heredocs and subscripts, which only exist outside quotes. */
  #readSyntax(): boolean {
    const startsWord = /[\s;&|()<>]/.test(this.#previous);
    if (this.#sees("#") && startsWord) this.#pass(this.#restOfLine().length, "in a comment");
    // Bash expands the word after >& twice.
    else if (this.#sees(">&") && /^>&[ \t]*[^\s;&|]*\0/.test(this.#restOfLine()))
      this.#pass(this.#text.length, "after >&");
    else if (this.#sees("<<<")) this.#pass(3);
    else if (this.#sees("<<")) this.#readDelimiter();
    else if (this.#sees("\n") && this.#heredocs.length > 0) this.#readHeredocs();
    else if (this.#sees("[") && /\w/.test(this.#previous)) this.#readSubscript();
    // Its patterns end in a ) that closes nothing.
    else if (startsWord && this.#frames.length > 0 && /^case\s/.test(this.#text.slice(this.#at, this.#at + 5))) {
      this.#pass(this.#text.length, "after a case in parentheses");
    } else return false;
    return true;
  }

  #readSubscript(): void {
    const length = /^\[[^\n]*?\]\+?=/.exec(this.#restOfLine())?.[0].length;
    this.#pass(length ?? 1, "in a subscript");
  }

  #readDelimiter(): void {
    HEREDOC.lastIndex = this.#at;
    const [whole = "<<", dash, word = ""] = HEREDOC.exec(this.#text) ?? [];
    const delimiter = word.replace(/'([^']*)'|"([^"]*)"|\\(.)/g, "$1$2$3");
    this.#heredocs.push({ delimiter, indented: dash === "-", joinsLines: delimiter === word });
    this.#pass(whole.length, "in a heredoc");
  }

  #readHeredocs(): void {
    for (const { delimiter, indented, joinsLines } of this.#heredocs.splice(0)) {
      for (let ended = false, joined = false; !ended && this.#at < this.#text.length; ) {
        this.#pass(1);
        const line = this.#restOfLine();
        ended = !joined && (indented ? line.replace(/^\t+/, "") : line) === delimiter;
        joined = joinsLines && line.endsWith("\\");
        this.#pass(line.length, "in a heredoc");
      }
    }
  }

  #sees(text: string): boolean {
    return this.#text.startsWith(text, this.#at);
  }

  #restOfLine(): string {
    const end = this.#text.indexOf("\n", this.#at);
    return this.#text.slice(this.#at, end < 0 ? undefined : end);
  }

  /** Moves on, giving `place` to each value on the way. */
  #pass(length: number, place: Place = "in shell syntax"): void {
    const passed = this.#text.slice(this.#at, this.#at + length);
    for (const character of passed) if (character === HOLE) this.#places.push(place);
    this.#previous = passed.at(-1) ?? this.#previous;
    this.#at += length;
  }
}
