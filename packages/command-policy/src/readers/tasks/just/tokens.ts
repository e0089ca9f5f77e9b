export class JustSyntaxError extends Error {}

const SPACE = /(?:[ \t]|\\\n|#.*)*/y;
const TOKEN =
  /[xf]?(?:'''[\s\S]*?'''|"""(?:\\[\s\S]|[^\\])*?"""|'[^']*'|"(?:\\[\s\S]|[^"\\])*")|```[\s\S]*?```|`[^`]*`|[A-Za-z_][\w-]*|:=|::|==|!=|=~|!~|&&|\|\||\}\}|[\s\S]/y;

/** Reads a justfile token by token. A line break is a token, but not inside brackets. */
export class Tokens {
  readonly #text: string;
  #at: number;
  #depth = 0;

  constructor(text: string, at = 0) {
    this.#text = text;
    this.#at = at;
  }

  get position(): number {
    return this.#at;
  }

  /** The next token, which is empty at the end. */
  peek(): string {
    for (;;) {
      this.#at += matchAt(SPACE, this.#text, this.#at).length;
      if (this.#depth === 0 || this.#text[this.#at] !== "\n") return matchAt(TOKEN, this.#text, this.#at);
      this.#at++;
    }
  }

  next(): string {
    const token = this.peek();
    this.#at += token.length;
    if (token === "(" || token === "[" || token === "{") this.#depth++;
    if (token === ")" || token === "]" || token === "}") this.#depth--;
    return token;
  }

  /** Takes the next token if it is one of these. */
  take(...tokens: string[]): string | undefined {
    return tokens.includes(this.peek()) ? this.next() : undefined;
  }

  expect(token: string): void {
    if (this.next() !== token) throw new JustSyntaxError(`expected ${token}`);
  }

  get isAtName(): boolean {
    return /^[A-Za-z_][\w-]*$/.test(this.peek());
  }

  name(): string {
    if (!this.isAtName) throw new JustSyntaxError("expected a name");
    return this.next();
  }

  /** Whether what follows the next token starts like this. */
  isNextFollowedBy(pattern: RegExp): boolean {
    const after = this.peek().length + this.#at;
    return pattern.test(this.#text.slice(after, after + 256));
  }

  /** Skips the rest of this line, and takes the indented and empty lines after it. */
  takeBody(): string[] {
    this.#depth = 0;
    const text = matchAt(/.*(?:\n(?:[ \t].*|(?=\n)))*/y, this.#text, this.#at);
    this.#at += text.length;
    return text.split("\n").slice(1);
  }
}

function matchAt(pattern: RegExp, text: string, at: number): string {
  pattern.lastIndex = at;
  return pattern.exec(text)?.[0] ?? "";
}
