import { execFileSync } from "node:child_process";
import { quote } from "@asw/core/processes";
import { expect, it } from "vitest";
import { expandAliases } from "../../src/index.js";

const ALIASES = new Map(
  Object.entries({
    e: "echo one",
    ee: "e two",
    both: "e; ee",
    echo: "echo -n",
    then2: "env ",
    ping: "pong",
    pong: "ping",
    "..": "e up",
  }),
);

it.each([
  "e a",
  "ee e | cat && both x",
  "A=1 e >&1",
  'printf %s "$(ee)" `e` e',
  "if true; then e; fi; for e in e; do ee; done; (e); { ..; }",
  "then2 e e",
  "\\echo a; 'echo' b; command echo c # e",
  "cat <<EOF\ne $(e)\nEOF\ncat <<'EOF'\n$(e)\nEOF",
  "bash -c 'echo a'",
  "f() { e; }; f; cat <(e)",
  "ping() { :; } 2>/dev/null; case e in e) ee ;; esac",
])("expands %j as bash does", (line) => {
  const run = (script: string) => execFileSync("bash", ["--norc", "-c", script], { encoding: "utf8" });
  const definitions = [...ALIASES].map(([name, value]) => `alias ${name}=${quote(value)}\n`).join("");
  expect(run(expandAliases(line, ALIASES))).toBe(run(`shopt -s expand_aliases\n${definitions}eval ${quote(line)}`));
});

it("stops at a circle, and refuses aliases that multiply", () => {
  expect(expandAliases("ping a", ALIASES)).toBe("ping a");
  const doubling = new Map(Array.from({ length: 60 }, (_, at) => [`a${at}`, `a${at + 1}; a${at + 1}`]));
  expect(() => expandAliases("a0", doubling)).toThrow("too long");
});
