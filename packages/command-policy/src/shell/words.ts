import type { Analysis } from "../model/analysis.js";
import { derivedFrom, ENVIRONMENT, UNKNOWN } from "../model/text.js";
import { arithmeticValue, checkArithmetic } from "./arithmetic.js";
import { expandBraces } from "./braces.js";
import { analyseScript, inSubshell } from "./code.js";
import type { Expander, Purpose } from "./expander.js";
import { type Piece, splitFields } from "./fields.js";
import { expandParameter, expandSimpleParameter } from "./parameters.js";
import type { Script, Word, WordPart } from "./parser.js";
import { escapePattern } from "./patterns.js";
import type { Scope } from "./scope.js";
import { loadingSettings } from "./settings-files.js";
import { type State, valuesOf } from "./state.js";
import { expandTilde } from "./tilde.js";
import { checkGlobQualifier, flaggedParameter, modifiedParameter, programPath } from "./zsh.js";

export class WordExpander implements Expander {
  state: State;
  readonly scope: Scope;
  readonly analysis: Analysis;
  readonly purpose: Purpose;
  #substituted = false;
  #readers: (Script | undefined)[] | undefined;

  constructor(state: State, scope: Scope, purpose?: Purpose) {
    this.purpose = purpose;
    this.state = state;
    this.scope = scope;
    this.analysis = scope.analysis;
  }

  get cwd(): string {
    return this.state.cwd;
  }

  fields(word: Word, isProgram = false): string[] {
    this.analysis.step();
    const inZsh =
      programPath(word, this.analysis, isProgram) ??
      (word.parts ? undefined : flaggedParameter(word.text, this.analysis));
    if (inZsh !== undefined) return [inZsh];
    if (!word.parts && !word.text.includes("~") && !word.text.includes("{")) return [word.value];
    const quoted = quotedLiteral(word);
    if (quoted !== undefined) return [quoted];
    const alternatives = expandBraces(word, this.analysis.budget);
    if (!alternatives) {
      this.text(word);
      return [UNKNOWN, UNKNOWN];
    }
    return alternatives.flatMap((alternative) =>
      this.#noteComputed(() => {
        const separators = valuesOf(this.state, "IFS")?.[0] ?? " \t\n";
        return splitFields(this.pieces(alternative), separators).flatMap((field) =>
          field.pattern === undefined
            ? [field.text]
            : this.scope.handlers.glob(this, field.pattern, this.state.options),
        );
      }),
    );
  }

  text(word: Word, isAssignment = false): string {
    return this.#noteComputed(() => [join(this.pieces(word, isAssignment))])[0] ?? "";
  }

  pattern(word: Word): string {
    return this.pieces(word)
      .map(({ text, kind }) => (kind === "literal" ? escapePattern(text) : text))
      .join("");
  }

  quotedText(parts: readonly WordPart[]): string {
    return join(parts.flatMap((part) => this.#expandPart(part, true)));
  }

  pieces(word: Word, isAssignment = false): Piece[] {
    const parts: readonly WordPart[] = word.parts ?? [{ ...word, type: "Literal", text: word.text, value: word.value }];
    const tildes = {
      first: true,
      last: false,
      assignment: isAssignment || /^\w+=/.test(word.text),
      bare: !isAssignment,
    };
    return this.#eachPart(parts, (part, index) => {
      if (part.type !== "Literal" || !part.text.includes("~")) return this.#expandPart(part, false);
      const position = { ...tildes, first: index === 0, last: index === parts.length - 1 };
      return [{ text: expandTilde(part.text, position, this), kind: "literal" }];
    });
  }

  deferReaders(): (Script | undefined)[] {
    this.#readers = [];
    return this.#readers;
  }

  feedReaders(readers: readonly (Script | undefined)[], output: string): void {
    for (const script of readers) this.substitute(script, output);
  }

  substitute(script: Script | undefined, stdin = this.scope.stdin): string {
    const scope = { ...this.scope, stdin, allowRules: [], forked: true };
    const run = (): string => inSubshell(this.state, scope, (state, inner) => analyseScript(script, state, inner));
    return this.purpose === "settings" ? loadingSettings(scope, run) : run();
  }

  #eachPart(parts: readonly WordPart[], expand: (part: WordPart, index: number) => Piece[]): Piece[] {
    let isUsedUp = false;
    return parts.flatMap((part, index): Piece[] => {
      const inZsh =
        part.type === "SimpleExpansion" ? modifiedParameter(part.text.slice(1), parts[index + 1], this) : undefined;
      const isSkipped = isUsedUp;
      isUsedUp = inZsh !== undefined;
      return inZsh !== undefined ? [{ text: inZsh, kind: "literal" }] : isSkipped ? [] : expand(part, index);
    });
  }

  #expandPart(part: WordPart, quoted: boolean): Piece[] {
    const expanded = quoted ? "literal" : "split";
    switch (part.type) {
      case "Literal":
        return [{ text: flaggedParameter(part.text, this.analysis) ?? part.value, kind: "literal" }];
      case "SingleQuoted":
        return [{ text: part.value, kind: "literal" }];
      case "AnsiCQuoted":
        // Bash ends the string at a NUL.
        return [{ text: part.value.split("\0", 1)[0] ?? "", kind: "literal" }];
      case "DoubleQuoted":
      case "LocaleString":
        return part.parts.length === 0
          ? [{ text: "", kind: "literal" }]
          : this.#eachPart(part.parts, (inner) => this.#expandPart(inner, true));
      case "Glob":
        return [{ text: part.parts ? `[${this.quotedText(part.parts)}]` : part.text, kind: "pattern" }];
      case "SimpleExpansion":
        return this.#counted(expandSimpleParameter(part.text.slice(1), quoted, this));
      case "ParameterExpansion":
        return this.#counted(this.analysis.nested(() => expandParameter(part, quoted, this)));
      case "CommandExpansion": {
        const output = this.substitute(part.script);
        this.#substituted = true;
        this.analysis.substitutesEnvironment ||= output.includes(ENVIRONMENT);
        return this.#counted([{ text: withoutFinalNewlines(output), kind: expanded }]);
      }
      case "ArithmeticExpansion":
        checkArithmetic(part.expression, this);
        return [{ text: arithmeticValue(part.expression), kind: "literal" }];
      case "ProcessSubstitution":
        return [{ text: this.analysis.files.pipe(this.#processOutput(part.operator, part.script)), kind: "literal" }];
      case "BraceExpansion":
        return [{ text: part.parts ? `{${this.quotedText(part.parts)}}` : part.text, kind: "literal" }];
      case "ExtendedGlob":
        checkGlobQualifier(part.text, this.analysis);
        return [{ text: derivedFrom(this.quotedText(part.parts ?? [])), kind: "literal" }];
    }
  }

  #processOutput(operator: "<" | ">", script: Script | undefined): string {
    if (operator === "<") return this.substitute(script);
    if (this.#readers) this.#readers.push(script);
    // As an argument, of `tee` above all, it reads what the command makes of its own input.
    else this.substitute(script, derivedFrom(this.scope.stdin));
    return UNKNOWN;
  }

  #counted(pieces: Piece[]): Piece[] {
    for (const { text } of pieces) {
      this.analysis.step(text.length);
      if (this.analysis.computed.has(text)) this.#substituted = true;
    }
    return pieces;
  }

  #noteComputed(expand: () => string[]): string[] {
    const outer = this.#substituted;
    this.#substituted = false;
    const texts = expand();
    if (this.#substituted) for (const text of texts) this.analysis.computed.add(text);
    this.#substituted ||= outer;
    return texts;
  }
}

/** The text of a word that is one pair of quotes with nothing to expand, as most patterns and messages are. */
function quotedLiteral({ parts, text, value }: Word): string | undefined {
  const type = parts?.length === 1 ? parts[0]?.type : undefined;
  return type === "SingleQuoted" || (type === "DoubleQuoted" && !/[$`]/.test(text)) ? value : undefined;
}

function join(pieces: readonly Piece[]): string {
  return pieces.map(({ text, kind }) => (kind === "break" ? " " : text)).join("");
}

function withoutFinalNewlines(text: string): string {
  let end = text.length;
  while (text[end - 1] === "\n") end--;
  return text.slice(0, end);
}
