import { hostOf } from "../model/hosts.js";
import { DOWNLOADED, derivedFrom, ENVIRONMENT, UNKNOWN } from "../model/text.js";
import type { Expander } from "./expander.js";
import type { HereDoc, Redirection } from "./parser.js";
import { type Outcome, type Scope, scopeWith } from "./scope.js";

/** Where standard output goes instead. No path means somewhere that we do not follow. */
interface Sink {
  path?: string;
  append?: boolean;
  socket?: string;
}

export const STORES_ENVIRONMENT = {
  says: "would store the whole environment, with any secrets in it",
  hint: "Backticks and $(…) run a command, also inside double quotes and heredocs. Use single quotes, or <<'EOF'.",
};

const SOCKET = /^\/dev\/(?:tcp|udp)\/(.*)/s;

/** Judges the redirects, runs the command with its input, and notes what it leaves in a file. */
export function withRedirects(
  redirects: readonly Redirection[],
  expander: Expander,
  run: (scope: Scope) => Outcome,
): Outcome {
  const { scope, analysis } = expander;
  if (redirects.length === 0) return run(scope);
  let stdin = scope.stdin;
  const sinks: Sink[] = [];
  const outputReaders = expander.deferReaders();
  for (const redirect of redirects) {
    const { descriptor, operator } = redirect;
    const number = descriptor
      ? descriptor.type === "FileDescriptor"
        ? descriptor.value
        : -1
      : operator.startsWith("<")
        ? 0
        : 1;
    const { input, sink } = open(redirect, expander);
    if (input !== undefined && number === 0) stdin = input;
    else if (input !== undefined && number > 0) analysis.files.write(`/dev/fd/${number}`, input);
    if (sink && number === 1) sinks.push(sink);
    else if (sink?.path !== undefined) analysis.files.write(sink.path, UNKNOWN, sink.append);
  }
  const { state } = expander;
  const ran = run(stdin === scope.stdin ? scope : scopeWith(scope, { stdin }));
  // A test also fails if its redirect does, and has then found nothing missing.
  const hasTested = ran.failed.some(({ missingFile }) => missingFile !== state.missingFile);
  const outcome = hasTested ? { ...ran, failed: [...ran.failed, state] } : ran;
  for (const { path, append, socket } of sinks) {
    if (socket !== undefined && outcome.output.includes(ENVIRONMENT)) analysis.report("secret.environment", socket);
    if (path === undefined) continue;
    if (outcome.output.includes(ENVIRONMENT) && analysis.substitutesEnvironment && !path.startsWith("/dev/"))
      analysis.report("secret.environment", path, STORES_ENVIRONMENT);
    analysis.files.write(path, outcome.output, append);
  }
  expander.feedReaders(outputReaders, outcome.output);
  // Output sent to another descriptor may come back through `2>&1`.
  const lost = sinks.every(({ path }) => path !== undefined && !/^\/dev\/(?!null)/.test(path));
  return sinks.length === 0 ? outcome : { ...outcome, output: lost ? "" : derivedFrom(outcome.output) };
}

function open(redirect: Redirection, expander: Expander): { input?: string; sink?: Sink } {
  if (redirect.type === "HereDoc") return { input: hereDocText(redirect, expander) };
  if (!redirect.target) return {};
  if (redirect.type === "HereString") return { input: `${expander.text(redirect.target)}\n` };

  const { analysis } = expander;
  const { operator } = redirect;
  const opened: { input?: string; sink?: Sink } = {};
  for (const word of new Set(expander.fields(redirect.target))) {
    if (operator.endsWith("&") && /^(?:\d+-?|-)$/.test(word)) {
      const known = analysis.files.contents.get(`/dev/fd/${word}`)?.at(-1);
      return operator === "<&" ? { input: known ?? UNKNOWN } : { sink: {} };
    }
    // Bash expands the word after `>&` a second time.
    if (operator === ">&" && /[$`<>*?[{~'"\\]/.test(word)) analysis.report("command.unclear", word);
    const address = SOCKET.exec(word)?.[1];
    if (address !== undefined) {
      const host = hostOf(address.replace("/", ":"));
      analysis.report("command.network", word, host === undefined ? undefined : { host });
      analysis.reverseShell.socket = true;
      return { input: DOWNLOADED, sink: { socket: word } };
    }
    // To zsh `>!` is an operator, and the word after it is the file.
    const forces = operator.includes(">") && redirect.target.text.startsWith("!") && analysis.followsZsh();
    if (forces && word === "!")
      analysis.report("command.unclear", `${operator}!`, {
        says: "overwrites the next word's file if the shell is zsh",
        hint: "Use > or >| instead.",
      });
    // After a redirect operator "-" is an ordinary name.
    const name = word === "-" ? "./-" : forces ? word.slice(1).replace(/^~.*/s, UNKNOWN) : word;
    if (operator.startsWith("<")) {
      const path = expander.scope.handlers.path(expander, name, "read");
      const written = path === undefined ? undefined : analysis.files.contents.get(path);
      opened.input = path === "/dev/null" ? "" : written?.length === 1 ? written[0] : derivedFrom(...(written ?? []));
    }
    if (operator.includes(">")) {
      const append = operator.endsWith(">>");
      const path = expander.scope.handlers.path(expander, name, "write", append ? { appends: true } : undefined);
      opened.sink = { path, append };
    }
  }
  return opened;
}

function hereDocText({ body, closing, delimiter, operator }: HereDoc, expander: Expander): string {
  if (!closing) expander.analysis.reportPart("command.syntax", "The heredoc", { says: "has no closing line" });
  const unquoted = (): string =>
    body.parts ? expander.quotedText(body.parts) : body.text.replace(/\\(?:([$`\\])|\n)/g, "$1");
  const text = delimiter?.quoted ? body.text : unquoted();
  return operator === "<<-" ? text.replace(/^\t+/gm, "") : text;
}
