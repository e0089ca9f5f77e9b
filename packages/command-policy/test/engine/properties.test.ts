import { spawnSync } from "node:child_process";
import fs from "node:fs";
import path from "node:path";
import fc from "fast-check";
import { expect, it } from "vitest";
import { makeTree } from "#testing";
import { CommandPolicyEngine, quote } from "../../src/index.js";

const RANK = { allow: 0, ask: 1, deny: 2 };
const STAND_INS = ["pa", "pb", "pc"];
const base = makeTree({
  "root/a.txt": "",
  "root/b c.txt": "",
  "root/.hidden": "",
  "root/sub/deep/d.txt": "",
  // Each stand-in only notes its folder and its words; "pc" then fails.
  ...Object.fromEntries(
    STAND_INS.map((name) => [
      `bin/${name}`,
      `#!/bin/sh\nline="${name}|$PWD"; for w; do line="$line|$w"; done; echo "$line" >> "$LOG"; exit ${+(name === "pc")}\n`,
    ]),
  ),
});
const root = `${base}/root`;
for (const name of STAND_INS) fs.chmodSync(`${base}/bin/${name}`, 0o755);

it("never loosens a verdict for respelling or wrapping", () => {
  const commands = fc.constantFrom(
    ...[
      "rm -rf /",
      "sudo id",
      "cat ../x",
      "touch ../x",
      "git push --force",
      "git reset --hard",
      "frob",
      "npx x",
      "npm publish",
      "reboot",
      "git push",
    ].map((line) => line.split(" ")),
  );
  const spellings = fc.constantFrom(
    (word) => word,
    (word) => `'${word}'`,
    (word) => `"${word}"`,
    (word) => `\\${word}`,
    (word) => `${word[0]}''${word.slice(1)}`,
    (word) => `$'\\x${word.charCodeAt(0).toString(16)}'${word.slice(1)}`,
    (word) => `\${unset:-${word}}`,
    (word) => `$(echo ${word})`,
    (word) => `${word[0]}\\\n${word.slice(1)}`,
  );
  const prefixes = fc.constantFrom(
    "",
    "env A=1 ",
    "timeout 5 ",
    "nice -n 1 ",
    "nohup ",
    "command ",
    "exec ",
    "time ",
    "A=1 ",
    "! ",
    "xargs ",
    "uv run ",
    "pnpm exec ",
  );
  const wrappers = fc.constantFrom(
    (line) => `bash -c ${quote(line)}`,
    (line) => `eval ${quote(line)}`,
    (line) => `printf %s ${quote(line)} | sh`,
    (line) => `sh <<< ${quote(line)}`,
    (line) => `trap ${quote(line)} EXIT`,
    (line) => `find . -exec sh -c ${quote(line)} \\;`,
    (line) => `( ${line} )`,
    (line) => `{ ${line}; } > /dev/null`,
    (line) => `true || { ${line}; }`,
    (line) => `exit; ${line}`,
    (line) => `ls | { ${line}; } & wait`,
    (line) => `echo "$( ${line} )"`,
    (line) => `: \${x:-$( ${line} )}`,
    (line) => `cat <( ${line} )`,
    (line) => `[[ -n $( ${line} ) ]]`,
    (line) => `f() { ${line}; }; f`,
    (line) => `if false; then :; else ${line}; fi`,
    (line) => `for x in; do ${line}; done`,
    (line) => `until true; do ${line}; done`,
    (line) => `case x in y) ${line};; esac`,
  );
  const engines = (["strict", "standard", "permissive"] as const).map(
    (preset) => new CommandPolicyEngine({ root, preset, deny: ["git push"] }),
  );
  const holds = fc.property(
    commands,
    fc.infiniteStream(spellings),
    prefixes,
    fc.array(wrappers, { maxLength: 3 }),
    (words, spell, prefix, wraps) => {
      const line = wraps.reduce(
        (inner, wrap) => wrap(inner),
        prefix + words.map((word) => spell.next().value(word)).join(" "),
      );
      for (const engine of engines) {
        expect(RANK[engine.evaluate(line, { env: {} }).verdict], line).toBeGreaterThanOrEqual(
          RANK[engine.evaluate(words).verdict],
        );
      }
    },
  );
  fc.assert(holds, { seed: 1, numRuns: 1000 });
});

it("foresees every program and path that bash really runs, or says that it cannot tell", () => {
  const piece = fc.constantFrom(
    ...[
      "a",
      "'b c'",
      '"$x"',
      "$x",
      "$y",
      '"$y"',
      "${x%.*}",
      "${y#* }",
      "${z:-q r}",
      "${x/t/u}",
      "${x:1:2}",
      "*.txt",
      "?",
      "[ab]*",
      "sub/*/",
      ".h*",
    ],
    ...[
      "{m,n}",
      "{1..3}",
      "{m,'n o'}",
      "\\*",
      "''",
      "$(echo k l)",
      '"$(printf %s k)"',
      '"${list[@]}"',
      "${list[1]}",
      '"$1"',
      "~",
      "$'\\t'",
    ],
  );
  const word = fc.array(piece, { minLength: 1, maxLength: 2 }).map((pieces) => `./${pieces.join("")}`);
  const program = fc.constantFrom("pa", "pb", "pc", "p'a'", "\\pb", "$p", '"$p"', "command pa", "A=1 pb");
  const call = fc.tuple(program, fc.array(word, { maxLength: 2 })).map(([name, words]) => [name, ...words].join(" "));
  const change = fc.oneof(
    fc.constantFrom(
      "cd sub",
      "cd missing",
      "cd deep",
      "p=pb",
      "x=other.md",
      "y+=' w'",
      "list+=(e)",
      "set -- s t",
      "shift",
      "IFS=.",
      "set -f",
      "shopt -s dotglob",
      "break",
      "unset z",
    ),
    word.map((value) => `x=${value}`),
  );
  const { line } = fc.letrec((tie) => ({
    line: fc.oneof(
      { maxDepth: 3 },
      fc.oneof(call, call, change),
      fc
        .tuple(tie("line"), fc.constantFrom(";", "&&", "||", "|", "\n"), tie("line"))
        .map((parts) => `{ ${parts.join(" ")}; }`),
      fc.tuple(change, tie("line")).map((parts) => `{ ${parts.join("; ")}; }`),
      fc.tuple(tie("line"), tie("line")).map(([test, body]) => `if ${test}; then ${body}; fi`),
      fc.tuple(word, tie("line")).map(([list, body]) => `for x in ${list} v; do ${body}; done`),
      tie("line").chain((body) =>
        fc.constantFrom(
          `( ${body} )`,
          `: "$( ${body} )"`,
          `eval ${quote(body)}`,
          `{ f${body.length}() { local y=l; ${body}; }; f${body.length} arg; }`,
          `trap ${quote(body)} EXIT`,
        ),
      ),
    ),
  }));
  const programs = Object.fromEntries(STAND_INS.map((name) => [name, { does: "noFlags", operands: "read" }]));
  const engine = new CommandPolicyEngine({ root, programs, preset: "permissive" });
  const env = { PATH: `${base}/bin`, LOG: `${base}/log`, HOME: `${root}/sub`, LC_ALL: "C" };
  let compared = 0;

  const holds = fc.property(line, line, (first, second) => {
    const command = `p=pa x=a.txt y='b c.txt' list=(g 'h i'); set -- r; ${first}; ${second}`;
    const { effects } = engine.evaluate(command, { env });
    if (effects.some(({ kind }) => kind === "unknown")) return;
    fs.writeFileSync(env.LOG, "");
    spawnSync("/bin/bash", ["--norc", "-c", command], { cwd: root, env, stdio: ["ignore", "pipe", "pipe"] });
    const foreseen = effects.map(({ kind, target }) => `${kind} ${target}`);
    for (const record of fs.readFileSync(env.LOG, "utf8").split("\n").filter(Boolean)) {
      const [name, cwd, ...words] = record.split("|");
      const ran = [`run ${name}`, ...words.filter(Boolean).map((each) => `read ${path.resolve(cwd, each)}`)];
      expect(foreseen, command).toEqual(expect.arrayContaining(ran));
      compared++;
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 300 });
  expect(compared).toBeGreaterThan(200);
});

it("never throws, and never fails inside, on scraps of shell syntax", () => {
  const scraps = [
    "$(",
    ")",
    "${",
    "}",
    "((",
    "[[",
    "]]",
    "'",
    '"',
    "`",
    "\\",
    "<<E",
    "\n",
    ";",
    "|",
    "&",
    "{",
    ",",
    "[",
    "]",
    "*",
    "=",
    "x",
    " ",
    "find ",
    "sed ",
    "awk ",
    "git ",
    "tar ",
    "-",
    "!",
    "~",
    "/",
  ];
  const engine = new CommandPolicyEngine({ root });
  const holds = fc.property(fc.array(fc.constantFrom(...scraps), { maxLength: 24 }), (parts) => {
    expect(engine.evaluate(parts.join("")).effects.map(({ rule }) => rule)).not.toContain("command.invalid");
  });
  fc.assert(holds, { seed: 1, numRuns: 3000 });
});

it("judges every file that bash names through arithmetic and loops", () => {
  const number = fc.constantFrom(
    ...["$((1))", "$((2 * (3 - 1)))", "$((0 - 1))", "$((i))", "$((i + j))", "$((i++))", "$((j *= 2))", "$((7 / 2))"],
    ...["$((i ? 2 : 3))", "$((010))", "$((0x2))", "$((2 ** 2))", "$[1 + 1]", "$i", "${j}", "${#y}", "$?", "$#", "$k"],
  );
  const call = fc.tuple(number, fc.constantFrom("", ".txt", "/x")).map(([value, end]) => `pa ./n${value}${end}`);
  const change = fc.constantFrom("((j++))", "let j+=2", "j=$((j + 1))", ": $((j = 5))", "k=j+1", "j=3", "pc");
  const loops = [
    (body) => `for ((i = 1; i < 3; i++)); do ${body}; done`,
    (body) => `for i in 2 5; do ${body}; done`,
    (body) => `for i in {1..25..1}; do ${body}; ((i < 3)) || break; done`,
    (body) => `a=0; while ((a++ < 2)); do ${body}; done`,
    (body) => `b=0; until [[ $b -ge 2 ]]; do b=$((b + 1)); j=$b; ${body}; continue; done`,
    (body) => `if ((j > 1)); then ${body}; fi`,
  ];
  const step = fc.array(fc.oneof(call, call, change), { minLength: 1, maxLength: 3 }).map((steps) => steps.join("; "));
  const line = fc
    .tuple(step, fc.shuffledSubarray(loops, { maxLength: 2 }), step)
    .map(([body, around, last]) => `${around.reduce((inner, loop) => loop(inner), body)}; ${last}`);

  const folder = makeTree(
    Object.fromEntries(
      [-1, 0, 1, 2, 3, 4, 5, 6, 8].flatMap((n) => [
        [`n${n}/x`, ""],
        [`n${n}.txt`, ""],
      ]),
    ),
  );
  const judged = new Set<string>();
  const checkPath = (given) => {
    judged.add(path.resolve(given));
    return { verdict: "allow", rule: "path.inside", reason: "" } as const;
  };
  const programs = { pa: { operands: "read" }, pc: {} };
  const engine = new CommandPolicyEngine({ root: folder, programs, checkPath });
  const env = { PATH: `${base}/bin`, LOG: `${base}/log` };
  let compared = 0;

  const holds = fc.property(line, (text) => {
    const command = `declare -i k=1; i=1 j=2 y=abc; ${text}`;
    judged.clear();
    if (engine.evaluate(command, { env }).verdict !== "allow") return;
    fs.writeFileSync(env.LOG, "");
    spawnSync("/bin/bash", ["--norc", "-c", command], { cwd: folder, env, timeout: 2000 });
    const named = fs.readFileSync(env.LOG, "utf8").match(/(?<=\|)\.\/.*/g) ?? [];
    for (const file of named.map((word) => path.resolve(folder, word)).filter((each) => fs.existsSync(each))) {
      expect([...judged], command).toContain(file);
      compared++;
    }
  });
  fc.assert(holds, { seed: 1, numRuns: 150 });
  expect(compared).toBeGreaterThan(200);
});
