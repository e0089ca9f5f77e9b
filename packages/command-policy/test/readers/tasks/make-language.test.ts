// Our reading of a Makefile against that of GNU make, whose dry run prints the commands. They are only echoes.
import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { expect, test } from "vitest";
import { makeTree } from "#testing";
import { followMake } from "../../../src/readers/tasks/make/follow.js";

function commandsOf(folder: string, operands: string[]): string[] {
  const commands: string[] = [];
  const exists = (name: string) => fs.existsSync(`${folder}/${name}`);
  followMake(
    { folder, operands, files: [], includeFolders: [], evaluated: [], isDryRun: false, remakesAll: false },
    {
      read: (path) => (fs.existsSync(path) ? fs.readFileSync(path, "utf8") : undefined),
      glob: (pattern) => (pattern === "*.in" ? ["a.in", "b.in"] : [pattern].filter(exists)),
      variable: (name) => ({ FROM_ENV: "env" })[name],
      judge: ({ argv }) => String(commands.push(argv.at(-1))),
      cannotRead: () => expect.fail("all of it can be read"),
      guess: () => expect.fail("nothing is in doubt"),
      isFullyRead: true,
      isUntouched: () => false,
      count: (text) => text,
      reserve: () => {},
      nested: (work) => work(),
    },
  );
  return commands;
}

test.each([
  [
    "flavours",
    "A = $(B)\nB := 1\nC := $(A)\nB ::= 2\nD ?= 3\nD ?= 4\nA += x\nC += $(B)\nB := 5\nt:\n\techo $(A) ${C} $D $$HOME",
  ],
  [
    "precedence",
    "A = file\noverride B = file\nB = later\nFROM_ENV ?= file\nt:\n\techo $(A) $(B) $(FROM_ENV) $(origin A) $(origin X)",
    "A=line",
    "B=line",
  ],
  ["the default goal", ".PHONY: b\n%.x: ; echo no\n.hidden: ; echo no\nb: ; echo b # kept\nc: ; echo c"],
  [".DEFAULT_GOAL", "a: ; echo a\nb: ; echo b\n.DEFAULT_GOAL := b"],
  ["prerequisites", "t: a ./b | c\n\techo $@ $<\nt: d\na b: c\n\t@-echo $@\nc d: ; echo $@ $(@D)"],
  ["double colons", "t::\n\techo 1\nt::\n\techo 2"],
  [
    "patterns",
    "t: a.out b.txt\n%.out: %.missing\n\techo no\n%.out: %.in\n\techo $* $<\nb.txt: %.txt: %.in\n\techo $* $^",
  ],
  ["suffix rules", ".SUFFIXES: .in .up\nt: a.up\n.in.up:\n\techo $< $@"],
  ["a rule for anything", "Makefile: ;\n%:\n\techo $@ $(MAKECMDGOALS)", "one", "two"],
  [".DEFAULT", "Makefile: ;\n.DEFAULT:\n\techo $@", "one"],
  [
    "a target's variables",
    "V = 0\nt: V += 1\nt: export W := $(V)\nt: a b.x\n\techo $(V)\n%.x: V = 2\na b.x:\n\techo $(V)",
  ],
  [
    "conditionals",
    "A = 1\nifeq ($(A), 1)\n  ifdef B\nX = no\n  else ifneq \"$(A)\" '2'\nX = yes\n  else\nX = no\n  endif\nelse\nX = no\nendif\nt:\nifndef A\n\techo no\nelse\n\techo $(X)\nendif # done",
  ],
  ["define and call", "define two\n@echo $(1)\necho $(call one,$(2))\nendef\none = <$(1)$(2)>\nt:\n\t$(call two,a,b)"],
  [
    "eval",
    "define rule\n$(1):\n\techo $$@ $(1)\nALL += $(1)\nendef\n$(foreach n,p q,$(eval $(call rule,$(n))))\nt: $(ALL)",
    "t",
  ],
  [
    "text functions",
    "F = src/a.c b.h c\nt:\n\techo $(F:.c=.o) $(F:src/%=%) $(subst .,-,$F) $(dir $F) $(notdir $F) $(suffix $F) $(basename $F) $(sort b a b)\n\techo $(filter %.c c,$F) $(filter-out %.c,$F) $(word 2,$F) $(words $F) $(wordlist 2,9,$F) $(lastword $F) $(join a b,1 2 3)\n\techo $(addprefix -I,$F) $(addsuffix /,$F) $(findstring a.c,$F) $(if $(X),a,b,c) $(or $(X),d) $(and e,f) $(strip  g   h ) $(wildcard *.in none)",
  ],
  ["computed names", "a_1 = found\nN = 1\n$(a_$(N))_x := y\nt:\n\techo $(found_x) $(value N) $(flavor N) $(RM)"],
  [
    "comments and long lines",
    "A = 1 \\\n    2#c \\\n still a comment\nB = \\#3\nt: \\\n  u # c\n\n# c\n\techo $(A) $(B) \\\n\t  more\nu: ; echo u",
  ],
  ["include", "-include none.mk\ninclude part.mk\nt: part\n\techo $(P) $(lastword $(MAKEFILE_LIST))", "t"],
  ["another prefix", ".RECIPEPREFIX = >\nt:\n> echo a\n>echo b"],
  ["names like keywords", "export: ; echo $(include) $(define)\ninclude = a\ndefine = b"],
  ["second expansion", ".SECONDEXPANSION:\nt_needs = u\nt: $$($$@_needs)\nu: ; echo u"],
])("%s", (_, text, ...operands) => {
  const folder = makeTree({ Makefile: `${text}\n`, "part.mk": "P = p\npart: ; echo part\n", "a.in": "", "b.in": "" });
  const env = { PATH: process.env.PATH, FROM_ENV: "env" };
  const printed = execFileSync("make", ["-n", ...operands], { cwd: folder, env, encoding: "utf8" });
  expect(printed).toContain("echo");
  expect(`${commandsOf(folder, operands).join("\n")}\n`).toBe(printed);
});
