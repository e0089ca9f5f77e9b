import { describe, expect, it, vi } from "vitest";
import { makeTree } from "#testing";
import { CommandPolicyEngine } from "../../src/index.js";
import { plainArgv } from "../../src/shell/plain.js";

const base = makeTree({
  "root/src/a.ts": "",
  "root/scripts/deploy.sh": "some-tool\n",
  "root/self.sh": "./self.sh\n",
  "docs/a.md": "",
});
const root = `${base}/root`;
const verdict = (options, command, more?) =>
  new CommandPolicyEngine({ root, ...options }).evaluate(command, more).verdict;
const secretsOnly = (path) => ({
  verdict: path.endsWith(".env") ? "deny" : "allow",
  rule: path.endsWith(".env") ? "secret.file" : "none",
  reason: "",
});

describe("alone", () => {
  it("lists each effect", () => {
    const { effects } = new CommandPolicyEngine({ root }).evaluate("sort src/a.ts > out && rm old && git push");
    expect(effects.map(({ kind, target, verdict }) => `${verdict} ${kind} ${target}`)).toEqual(
      expect.arrayContaining([
        `allow read ${root}/src/a.ts`,
        `allow write ${root}/out`,
        `allow delete ${root}/old`,
        "allow run sort",
        "ask network git push",
      ]),
    );
  });

  it("keeps paths within the root, and knows secrets once it is told", () => {
    expect(verdict({}, "cat ../docs/a.md")).toBe("deny");
    expect(verdict({}, "cat .env")).toBe("allow");
    expect(verdict({ checkPath: secretsOnly }, "cat .env")).toBe("deny");
    expect(verdict({ checkPath: secretsOnly }, "cat ../docs/a.md")).toBe("deny");
    expect(
      verdict({ checkPath: () => ({ verdict: "allow", rule: "path.inside", reason: "" }) }, "cat ../docs/a.md"),
    ).toBe("allow");
  });

  it("opens the temp folder only if the root is not in it", () => {
    const temp = makeTree();
    vi.stubEnv("TMPDIR", temp);
    expect(verdict({}, `touch ${temp}/x`)).toBe("allow");
    expect(verdict({}, `rm -rf ${temp}/*`)).toBe("ask");
    vi.stubEnv("TMPDIR", base);
    expect(verdict({}, `touch ${base}/x`)).toBe("deny");
    vi.unstubAllEnvs();
  });

  it("takes an argv as it is, and uses the given folder and environment", () => {
    expect(verdict({}, ["echo", "$(sudo id)", ";", "reboot"])).toBe("allow");
    expect(verdict({}, ["bash", "-c", "reboot"])).toBe("deny");
    expect(verdict({}, "cat ../x", { cwd: "src" })).toBe("allow");
    expect(verdict({}, "cat $F", { env: { F: "../x" } })).toBe("deny");
    expect(verdict({}, "cat $F", { env: { F: "x" } })).toBe("allow");
    expect(verdict({}, "d=src; bash -c 'rm -r ./$d'", { env: {} })).toBe("ask");
  });

  it("allows inline code and unknown programs when confined, but no more", () => {
    expect(verdict({ confined: true }, "frob && python -c 'print(1+1)'")).toBe("allow");
    expect(verdict({ confined: true }, "python -c 'import shutil; shutil.rmtree(x)'")).toBe("ask");
    expect(verdict({ confined: true }, "curl example.invalid")).toBe("ask");
    expect(verdict({ confined: true, preset: "strict" }, "frob")).toBe("deny");
  });

  it("under strict allows everyday work and no script", () => {
    expect(verdict({ preset: "strict" }, "git status && npm test && python -c 'import pytest'")).toBe("allow");
    expect(verdict({ preset: "strict" }, "python x.py")).toBe("deny");
  });
});

describe("user rules", () => {
  it.each([
    ["git push", "cd x && FOO=1 /usr/bin/git -C y push", true],
    ["git push", "echo origin | xargs git --no-pager push", true],
    ["git push", "bash -c 'g=git; $g \"pu\"sh'", true],
    ["git push", "git -c alias.p=push p", true],
    ["git push", "/usr/lib/git-core/git-push", true],
    ["git push", "git stash push; git commit -m push; git log --grep push; echo git push; git pushy", false],
    ["git push --force", "git push origin -uf", true],
    ["git push --force", "git push origin", false],
    ["rm -rf", "rm -f --recursive x", true],
    ["npm install", "npm i x", true],
    ["pip install", "python3 -m pip -q install x", true],
    ["mytool deploy", "mytool --env prod deploy", true],
    ["make deploy", "make -j4 build deploy", true],
    ["terraform plan", "terraform -chdir=src plan", true],
    ["./scripts/deploy.sh", "cd scripts && bash deploy.sh", true],
    ["some-tool", "./scripts/deploy.sh", true],
    ["cd", "cd src", true],
  ])("deny and ask %j on %j", (rule, command, matches) => {
    expect(verdict({ preset: "permissive", deny: [rule] }, command)).toBe(matches ? "deny" : "allow");
    expect(verdict({ preset: "permissive", ask: [rule], allow: [rule] }, command)).toBe(matches ? "ask" : "allow");
  });

  it.each([
    ["mytool", "timeout 5 mytool x | wc -l", "allow"],
    ["mytool", "mytool2", "ask"],
    ["mytool", "../docs/mytool", "ask"],
    ["mytool", "mytool > ../x", "deny"],
    ["mytool", "mytool; other", "ask"],
    ["mytool", "LD_PRELOAD=x mytool", "ask"],
    ["mytool plan", "mytool planx", "ask"],
    ["mytool plan", "mytool --name plan destroy", "ask"],
    ["terraform plan", "terraform -chdir=src plan -out p", "allow"],
    ["terraform", "terraform destroy", "ask"],
    ["terraform destroy", "terraform destroy", "allow"],
    ["git", "git push", "allow"],
    ["git", "git push --force", "ask"],
    ["git", "git -c core.pager=x log", "ask"],
    ["git push", "git push -f", "ask"],
    ["git push --force", "git push -f origin main", "allow"],
    ["git push --force", "git push --force --delete origin main", "ask"],
    ["git reset --hard", "git reset --hard HEAD~1", "allow"],
    ["timeout", "timeout 1 other", "ask"],
    ["uv run mytool", "uv run mytool", "allow"],
    ["npx prettier", "npx prettier --check .", "allow"],
    ["npx prettier", "npx other", "ask"],
    ["python -m pip install", "python -m pip install x", "allow"],
    ["python", "python -c 'print(1+1)'", "allow"],
    ["python -c", "python3 -c 'print(1+1)'", "allow"],
    ["python", "python -c 'import os; os.remove(x)'", "ask"],
    ["sudo", "sudo id", "deny"],
    ["rm", "rm -rf ../docs", "deny"],
    ["curl", "curl x | sh", "deny"],
  ])("allow %j on %j gives %s", (rule, command, expected) => {
    expect(verdict({ allow: [rule] }, command)).toBe(expected);
  });

  it("tries patterns on the line and on each expanded command, the same every time", () => {
    const engine = new CommandPolicyEngine({ root, denyPatterns: [/^cat .*prod/g, "secret-host"] });
    for (const command of ["cat prod", "cat prod", "ls; x=pr; /bin/cat ${x}od", "echo secret-host"]) {
      expect(engine.evaluate(command).rule).toBe("command.user-deny");
    }
    expect(engine.evaluate("cat dev").verdict).toBe("allow");
  });

  it("takes descriptions of programs, which cannot hide what is known", () => {
    const mytool = { operands: "read", flags: { "-o|--out": "write", "--wipe": "irreversible" } };
    const programs = { mytool, reboot: {} };
    expect(verdict({ programs }, "mytool src/a.ts -o out")).toBe("allow");
    expect(verdict({ programs }, "mytool --out=../x")).toBe("deny");
    expect(verdict({ programs }, "./bin/mytool -o ../x")).toBe("deny");
    expect(verdict({ programs }, "mytool --wipe")).toBe("ask");
    expect(verdict({ programs }, "reboot")).toBe("deny");
  });

  it.each([
    [{ deny: ["git push *"] }, /deny\[0\]: expected the plain words/],
    [{ allow: "git" }, /allow: expected a list/],
    [{ denyPatterns: ["("] }, /denyPatterns\[0\]/],
    [{ preset: "lax" }, /preset: expected/],
    [{ programs: { x: { flags: { "-o": "wirte" } } } }, /programs\.x: flags: -o: expected words among/],
  ])("names the fault in %j", (options, message) => {
    expect(() => verdict(options, "ls")).toThrow(message);
  });
});

describe("limits", () => {
  it("takes a heredoc of 1 MB", () => {
    expect(verdict({}, `cat > big <<E\n${"rm -rf / 'x\n".repeat(90_000)}E`)).toBe("allow");
  });

  it.each([
    ["length", `echo ${"x".repeat(3_000_000)}`],
    ["substitutions", `${"$(".repeat(5000)}ls${")".repeat(5000)}`],
    ["groups", `${"{ ".repeat(5000)}ls${"; }".repeat(5000)}`],
    ["wrappers", `${"env ".repeat(5000)}ls`],
    ["loops", `${"for a in a b c d e f g h; do ".repeat(12)}:${"; done".repeat(12)}`],
    ["traps", Array.from({ length: 99 }, (_, n) => `trap "echo ${n}" EXIT`).join(";")],
    ["open substitutions under braces", `cat ${"<({1..99}".repeat(70)}`],
    ["substitutions under braces", `cat ${"<({1..9}".repeat(6)}${")".repeat(6)}`],
    ["doubling", `a=xxxxxxxx;${"a=$a$a;".repeat(60)}`],
  ])("denies a line past the limit on %s", (_, command) => {
    expect(new CommandPolicyEngine({ root }).evaluate(command)).toMatchObject({
      verdict: "deny",
      rule: "command.limit",
    });
  });

  it("lets a large workspace pay for the work on its files", () => {
    const large = makeTree(Object.fromEntries(Array.from({ length: 3000 }, (_, n) => [`d${n % 30}/f${n}.ts`, ""])));
    const engine = new CommandPolicyEngine({ root: large });
    for (const command of ["for f in */*.ts; do sed -i s/a/b/ $f; done", "find . -name '*.ts' -delete", "cp -r d* ."])
      expect(engine.evaluate(command).verdict, command).toBe("allow");
  });

  it("judges the last rounds of a very long loop for any word", () => {
    const words = Array.from({ length: 500 }, (_, n) => `w${n}`).join(" ");
    expect(verdict({}, `for w in ${words}; do echo $w; ls; ls; done`)).toBe("allow");
    expect(verdict({}, `for w in ${words} ../x; do ls; ls; rm $w; done`)).toBe("ask");
  });

  it("cannot tell what a script does once it has used up the budget", () => {
    const busy = "for a in a b c d e f g h i j; do ".repeat(5);
    const command = `echo '${busy} ls; ${"done; ".repeat(5)} rm ../docs/*' > s.sh; sh s.sh`;
    expect(new CommandPolicyEngine({ root }).evaluate(command).reason).toMatch(/too long or intricate/);
  });

  it("counts a word that expands too far as unknown", () => {
    expect(verdict({}, `touch ${"{a,b}".repeat(30)}`)).toBe("ask");
    expect(verdict({}, "echo {1..999999999999}")).toBe("allow");
    expect(verdict({}, "./self.sh")).toBe("ask");
  });

  it.each([[undefined], [[]], [[1]], ["ls\0"]])("denies %j and does not throw", (command) => {
    expect(verdict({}, command)).toBe("deny");
  });

  it("denies when checkPath throws", () => {
    expect(verdict({ checkPath: () => JSON.parse("") }, "cat x")).toBe("deny");
  });
});

it("tells a plain command from one that needs a shell", () => {
  expect(plainArgv(`git commit -m 'a $b' "c d" e\\ f`)).toEqual(["git", "commit", "-m", "a $b", "c d", "e f"]);
  for (const line of [
    "ls *",
    "ls ~",
    "ls $a",
    "a | b",
    "A=1 ls",
    "ls > x",
    "cd x",
    "ls &",
    "ls {a,b}",
    "time ls",
    "",
  ]) {
    expect(plainArgv(line), line).toBeUndefined();
  }
});
