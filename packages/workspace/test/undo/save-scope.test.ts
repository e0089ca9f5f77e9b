import fs from "node:fs";
import path from "node:path";
import { expect, test } from "vitest";
import { makeTree } from "#testing";
import { buildState } from "../../src/session/build-state.js";
import { scopeOf } from "../../src/undo/save-scope.js";

const root = makeTree({ a: "", "d/x": "", shared: "", link: { link: "a" }, "bin/rm": "\0", "bin/cat": "\0" });
fs.linkSync(path.join(root, "shared"), path.join(root, "twin"));
for (const name of ["rm", "cat"]) fs.chmodSync(path.join(root, "bin", name), 0o755);
const { judge } = buildState({ root, policy: { preset: "permissive", commands: { confine: false } } });

function saved(command: string) {
  const request = { kind: "exec", command } as const;
  const { wholeTree, named } = scopeOf([request], judge.judge(request).effects, root);
  return wholeTree ? "the tree" : named.map((each) => path.relative(root, each));
}

test.each([
  "cat a | wc -l; ls *",
  "cd d && grep -rn 'x$' . 2>/dev/null",
  "git status && git diff && git log -3",
  "sed -n 1,5p a",
  "find . -name '*.js' | sort",
  "echo x > /tmp/elsewhere",
])("nothing is saved before %s", (command) => expect(saved(command)).toEqual([]));

test.each([
  ["rm a", ["a"]],
  ["rm -rf d 'my docs'", ["d", "my docs"]],
  ["mkdir -p n && echo x >> n/y 2>&1", ["n", "n/y"]],
  ["cat a | tee b", ["b"]],
])("only what it names is saved before %s", (command, paths) => expect(saved(command)).toEqual(paths));

test.each([
  ...[
    "rm d/*",
    "rm $X",
    "rm {a,b}",
    "rm $'\\xff'",
    "rm caf\u00e9",
    "cd missing; rm a",
    "echo x > link",
    "echo x > twin",
  ],
  ...["cp a d", "mv a b", "ln -s a l && echo x > l", "sed -i 1d a", "find d -delete", "ls | xargs rm"],
  ...[
    "bin/rm a",
    "bin/cat a",
    "PATH=bin cat a",
    "sort $FLAGS a",
    "echo 'w a' > s; sed -f s d/x",
    "awk 1 a",
    "$X",
    "echo 'a",
  ],
  ...[
    "git add a",
    "git diff --output=a",
    "git -c core.pager=x log",
    "npm test",
    "a-program-in-no-table",
    "source a; rm a",
  ],
])("the tree is saved before %s", (command) => expect(saved(command)).toBe("the tree"));
