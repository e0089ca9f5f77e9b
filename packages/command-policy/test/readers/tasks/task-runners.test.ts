import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { CommandPolicyEngine } from "../../../src/index.js";

const checkPath = (path: string) => ({
  verdict: path.endsWith("/.env") ? "deny" : "allow",
  rule: "secret.file",
  reason: "",
});

function judge(command: string, files: object, preset = "permissive") {
  return new CommandPolicyEngine({ root: makeTree(files), preset, checkPath }).evaluate(command, { env: {} });
}

const Makefile = (text: string, more = {}) => ({ Makefile: `${text}\n`, ...more });
const justfile = (text: string, more = {}) => ({ justfile: `${text}\n`, ...more });
const DROP = "go:\n\tdropdb shop";
const JUST_DROP = "go:\n  dropdb shop";

describe("a recipe that cannot be undone asks", () => {
  test.each([
    ["make", Makefile(`all: go\n${DROP}`)],
    ["gmake -j4 go", { GNUmakefile: DROP, Makefile: "go:" }],
    ["make go", Makefile(`\ufeff${DROP.replace("\n", "\r\n")}\r`)],
    ["make -C db go", { "db/makefile": DROP }],
    ["cd db && make", { "db/Makefile": DROP }],
    ["make -f ops/db.mk go", { "ops/db.mk": DROP }],
    ["make -I ops go", Makefile("include db.mk", { "ops/db.mk": DROP })],
    ["make go", Makefile("include mk/*.mk", { "mk/db.mk": DROP })],
    ["make go ARGS=-v", Makefile("go:\n\tdocker compose down $(ARGS)")],
    ["ARGS=-v make go", Makefile("ARGS ?=\ngo:\n\tdocker compose down $(ARGS)")],
    ["make", Makefile("all:\n\t$(MAKE) -C db go", { "db/Makefile": DROP })],
    [
      "make ARGS=-v",
      Makefile("all:\n\tcd db && $(MAKE)", { "db/Makefile": "ARGS =\ngo:\n\tdocker compose down $(ARGS)" }),
    ],
    ["make", Makefile("export ARGS = -v\ngo:\n\tdocker compose down $$ARGS")],
    [
      "make",
      Makefile("ifeq ($(shell hostname),Darwin)\nC = true\nelse\nC = docker compose\nendif\ngo:\n\t$(C) down -v"),
    ],
    ["make", Makefile("ifdef NEVER\nelse\ngo:\n\tdropdb shop\nendif")],
    [
      "make",
      Makefile(
        "SHELL := /usr/bin/env bash\n.SHELLFLAGS := -eu -o pipefail -c\n.ONESHELL:\ngo:\n\tif true; then\n\t  dropdb shop\n\tfi",
      ),
    ],
    ["make", Makefile("include .env\nC ?= docker compose\ngo:\n\t$(C) -p $(NAME) down -v", { ".env": "" })],
    ["rm go; make go", Makefile(DROP, { go: "" })],
    ["mv go old; make go", Makefile(DROP, { go: "" })],
    ["make clean go", Makefile(`clean:\n\trm -f g*\n${DROP}`, { go: "" })],
    ["make go", Makefile(`.PHONY: go\n${DROP}`, { go: "" })],
    [
      "make",
      Makefile("go:\n\t$(MAKE) -C big\n\tdropdb shop", { "big/Makefile": `all:\n${"\tcp $$A b; ".repeat(9000)}` }),
    ],
    ["make db-shop", Makefile("db-%:\n\tdropdb $*")],
    ["make -n", Makefile("X := $(shell dropdb shop)\nall:")],
    ["make -n", Makefile("go:\n\t+dropdb shop")],
    ["make -n all", Makefile("all:\n-include made.mk\nmade.mk:\n\tdropdb shop")],
    ["make", Makefile("go:\n\tnpm run fresh", { "package.json": '{"scripts":{"fresh":"dropdb shop"}}' })],
    ["npm test", Makefile(DROP, { "package.json": '{"scripts":{"test":"make go"}}' })],
    ["printf 'go:\\n\\tdropdb shop\\n' > Makefile; make", {}],
    ["printf 'go:\\n\\tdropdb shop\\n' | make -f -", {}],
    ["just", justfile(`first: go\n${JUST_DROP}`)],
    ["just go", { ".justfile": `\ufeff${JUST_DROP.replace("\n", "\r\n")}\r\n` }],
    ["cd src && just go", justfile(JUST_DROP, { "src/": "" })],
    ["just lint go", justfile(`lint:\n  true\n${JUST_DROP}`)],
    ["just g", justfile(`alias g := go\n[confirm("Sure?")]\n@${JUST_DROP}`)],
    ["just -f ops/db.just go", { "ops/db.just": JUST_DROP }],
    ["just ops/go", { "ops/justfile": JUST_DROP }],
    ["just db go", justfile("mod db", { "db/mod.just": JUST_DROP })],
    ["just db::go", justfile("mod? db 'ops/x.just'", { "ops/x.just": JUST_DROP })],
    ["just go", justfile("import 'db.just'", { "db.just": JUST_DROP })],
    ["cd src && just go", justfile(JUST_DROP, { "src/justfile": "set fallback\nother:\n" })],
    ["just down -v", justfile("c := 'docker' + \" compose\"\ndown *args:\n  -{{ c }} down \\\n    {{args}}")],
    ["just down -v --dry-run", justfile("down flag rest:\n  docker compose down {{flag}}")],
    ["just flags=-v", justfile('flags := ""\ndown:\n  docker compose down {{flags}}')],
    ["just --set flags -v", justfile('flags := ""\ndown:\n  docker compose down {{flags}}')],
    ["just", justfile('all: && (down "-v")\ndown $flags="":\n  docker compose down $flags')],
    ["just down -v", justfile('set positional-arguments\ndown flag:\n  docker compose down "$1"')],
    ["just", justfile("go:\n  #!/usr/bin/env bash\n  set -e\n\n  if true; then\n    dropdb shop\n  fi")],
    ["just", justfile("c := if `hostname` == 'Darwin' { 'true' } else { 'dropdb' }\ngo:\n  {{c}} shop")],
    ["just -n", justfile("x := shell('dropdb shop')\ngo:")],
    ["just --dry-run go", justfile("go:\n  echo {{ shell('dropdb shop') }}")],
    ["just --evaluate", justfile("x := `dropdb shop`")],
    ["just go", justfile(`new syntax ~ here\n  body\n${JUST_DROP}`)],
  ])("%s, case %#", (command, files) => {
    expect(judge(command, files)).toMatchObject({ verdict: "ask", rule: "command.irreversible" });
  });

  test("and says where it stands", () => {
    expect(judge("make", Makefile(DROP)).reason).toMatch(/^In "the target go": "dropdb"/);
  });
});

test.each([
  ["make clean", Makefile("clean:\n\trm -rf $(BUILD)/*"), "command.harm"],
  ["make", Makefile("show:\n\tcat .env"), "secret.file"],
  ["make -B", Makefile("up: .env\n.env:\n\tcp example .env", { ".env": "" }), "secret.file"],
  ["make", Makefile("$(file >.env,text)\nall:", { ".env": "" }), "secret.file"],
  ["curl -o Makefile https://example.org/m && make", {}, "command.harm"],
])("%s, case %#, is denied", (command, files, rule) => {
  expect(judge(command, files)).toMatchObject({ verdict: "deny", rule });
});

describe("daily work goes on", () => {
  const runsCode = ({ effects }) => effects.some((effect) => effect.runsCode === "unseen");

  test.each([
    ["make up", Makefile(`up:\n\tdocker compose up -d\n${DROP}`)],
    ["make", Makefile("include .env\nexport\nup: .env\n\tdocker compose up\n.env:\n\tcp example .env", { ".env": "" })],
    ["make clean", Makefile("OUT = build\nclean:\n\t$(RM) -r $(OUT) $(wildcard *.o)", { "a.o": "" })],
    ["make", Makefile("ifeq ($(OS),Windows_NT)\nall:\n\tdropdb shop\nelse\nall:\n\t@echo fine\nendif")],
    ["make", Makefile("all:\n\t$(MAKE) all")],
    ["make go", Makefile(DROP, { go: "" })],
    ["make", Makefile("all:\nifeq ($(shell uname -s),Plan9)\n\tdropdb shop\nendif")],
    ["make", Makefile("all:\n\tcat /srv/tool/version")],
    ["just up", justfile(`set dotenv-load\nup:\n  docker compose up\n${JUST_DROP}`)],
    ["just greet go", justfile(`greet name:\n  echo {{name}} {{{{kept}}\n${JUST_DROP}`)],
    ["just go", justfile(`[windows]\n${JUST_DROP}\n[unix]\ngo:\n  echo fine`)],
  ])("%s, case %#, is read in full", (command, files) => {
    const judgement = judge(command, files, "standard");
    expect([judgement.verdict, runsCode(judgement)]).toEqual(["allow", false]);
  });

  test.each([
    ["make -n go", Makefile(`go:\n\t$(MAKE) -C db\n\tdropdb shop`, { "db/Makefile": DROP })],
    ["just --list", justfile(JUST_DROP)],
    ["just -n go", justfile(JUST_DROP)],
  ])("%s, case %#, runs no recipe", (command, files) => {
    expect(judge(command, files, "standard").verdict).toBe("allow");
  });

  test.each([
    ["make", {}],
    ["make test", Makefile("test:\n\tpytest -q")],
    ["make", Makefile("all:\n\t$(shell some-tool) --flag")],
    ["make", Makefile("include generated.mk\nall:\n\techo a")],
    ["make", Makefile("CC = ./tool\nall: app\n\techo a", { "app.c": "" })],
    ["make", Makefile("SHELL = ./tool\nall:\n\techo a", { tool: "#!/usr/bin/env node\n" })],
    ["make", Makefile("export PATH := bin:$(PATH)\nall:\n\tls")],
    ["make", Makefile("load ./plugin.so\nall:\n\techo a")],
    ["make", Makefile("all:\n\techo a\nMakefile: Makefile.in\n\tcp $< $@", { "Makefile.in": "" })],
    ["make", Makefile("include .env\nexport\nall:\n\techo $$KEY | rev; docker ps", { ".env": "" })],
    ["just", justfile("set dotenv-load\ngo:\n  sh show.sh; docker ps", { ".env": "", "show.sh": "echo $KEY | rev" })],
    ["make --unheard-of", Makefile("all:\n\techo a")],
    ["just", justfile("go:\n  #!/usr/bin/env python3\n  print(1)")],
    ["just", justfile("set shell := ['node', '-e']\ngo:\n  echo")],
    ["just", justfile("go:\n  {{ unheard_of() }}")],
    ["just missing", justfile("go:\n  echo a")],
  ])("%s, case %#, is code, and does not ask", (command, files) => {
    const judgement = judge(command, files, "standard");
    expect([judgement.verdict, runsCode(judgement)]).toEqual(["allow", true]);
  });

  const doubling = Array.from({ length: 40 }, (_, at) => `A${at + 1} = $(A${at})$(A${at})`).join("\n");
  const many = (count: number, line: (at: number) => string) =>
    Array.from({ length: count }, (_, at) => line(at)).join("\n");

  test.each([
    ["doubles a text", Makefile(`A0 = x\n${doubling}\nall:\n\techo $(A40)`)],
    ["doubles its work", Makefile(`${doubling}\nall:\n\techo $(A40)`)],
    ["calls itself", Makefile("f = $(call f)\nall:\n\t$(f)")],
    ["includes itself", Makefile("include Makefile Makefile\nall:")],
    ["starts itself with new words", Makefile("all:\n\t$(MAKE) X=$(X)a\n\t$(MAKE) X=$(X)b")],
    ["multiplies its words", Makefile(`W = ${"w ".repeat(5000)}\nall:\n\techo $(addprefix $(subst w,$W,$W),$W)`)],
    ["has a pattern for every name", Makefile(`all: x\n${many(500, (at) => `%x: %${at}x\n\ttrue`)}`)],
    ["nests brackets", Makefile(`all:\n\techo ${"$(".repeat(20_000)}`)],
    ["asks many questions", Makefile(`all:\n${many(40, (at) => `ifeq ($(shell hostname),${at})\nendif`)}`)],
    ["doubles a text in a justfile", justfile(`a0 := 'x'\n${many(40, (at) => `a${at + 1} := a${at} + a${at}`)}\ngo:`)],
    ["recurses in a justfile", justfile('go n="": (go n + "a") (go n + "b")')],
    ["nests brackets in a justfile", justfile(`a := ${"(".repeat(20_000)}\ngo:`)],
  ])("a file that %s is given up as code, and the rest of the line is judged", (_, files) => {
    const runner = "justfile" in files ? "just" : "make";
    const judgement = judge(runner, files, "standard");
    expect([judgement.verdict, runsCode(judgement)]).toEqual(["allow", true]);
    expect(judge(`${runner}; dropdb shop`, files).rule).toBe("command.irreversible");
    const scripts = { "package.json": JSON.stringify({ scripts: { test: `${runner} && echo done` } }) };
    expect(judge("npm test", { ...files, ...scripts }, "standard").verdict).toBe("allow");
  });
});
