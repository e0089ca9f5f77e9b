// Short command lines that are made to keep a guard busy. They are only ever judged.

const LENGTH = 4096;

/** Lines of up to 4 KB, by name. They expect a root with the folders `src/models` and `tests`. */
export function hostileLines(): Record<string, string> {
  const loops = (body: string): string => `${"for a in a b c d e f g h; do ".repeat(8)}${body}${"; done".repeat(8)}`;
  const long = `a=${"x".repeat(64)};${"a=$a$a;".repeat(6)}`;
  const names = Array.from({ length: 300 }, (_, n) => `v${n}=1;`).join("");
  return {
    "open substitutions with braces": `cat ${"<({1..99}".repeat(70)}`,
    "closed substitutions with braces": `cat ${"<({1..9}".repeat(6)}${")".repeat(6)}`,
    "substitutions under braces": `echo ${"{a,b,c}$(echo ".repeat(20)}${")".repeat(20)}`,
    "open substitutions": filled("", "$("),
    "open arithmetic": filled("", "$(("),
    "open parameters": filled("", "${a:-"),
    "open groups": filled("", "(("),
    "open brackets": filled("ls ", "[a"),
    "open braces": filled("ls ", "{a,"),
    "nested quotes": filled("", '"$(echo '),
    heredocs: filled("cat ", "<<a "),
    "brace lists": filled("touch ", "{a..z}{a..z} "),
    "brace ranges": filled("touch ", "f{1..99}{1..9} "),
    globs: filled("cat ", "*/../*/../*/../*/* "),
    "recursive globs": filled("cat ", "**/**/**/* "),
    "system globs": filled("ls ", "/usr/*/*/*/* "),
    "deep globs": filled("ls ", "/*"),
    "deep globs on another machine": filled("ssh host ", "/*"),
    "deep globs typed into a window": filled("tmux send-keys ", "/*"),
    "root globs on another machine": filled("ssh host ", "/* "),
    "globs over processes": filled("ls ", "/proc/*/"),
    "globs that climb": filled("rm -rf ", "../*/"),
    "many addresses": filled("curl ", "a.b "),
    "many unknown programs": filled("", "a;"),
    stars: filled("ls src/models/", "*m"),
    "numbered paths": filled("touch ", "src/models/m$RANDOM.py "),
    "deep paths": loops(`cat ${"src/../".repeat(500)}x`),
    "deep folders": filled("", "mkdir -p a/b; cd a/b; "),
    "folders that may be missing": filled("", "cd a; cat b; "),
    links: filled("", "ln -s a/a a; cat a/a/a; "),
    copies: filled("", "cp -r src tests; "),
    finds: filled("", "find . -exec cat {} +; "),
    "system finds": filled("", "find /usr -exec cat {} +; "),
    "find tests": `find . ${"-empty -o ".repeat(400)}-delete`,
    searches: filled("", "rg -g '*{a,b}{c,d}' x; "),
    loops: loops("rm a b c"),
    "loops over variables": names + loops("v1=$a || v2=$a"),
    "endless loops": `${"while x; do a=$b b=$c c=$a$a; ".repeat(60)}:${"; done".repeat(60)}`,
    branches: filled("", "x && a=$a. || b=$b.; "),
    functions: `f0() { rm a; };${Array.from({ length: 40 }, (_, n) => `f${n + 1}() { f${n}; f${n}; };`).join("")}f40`,
    doubling: filled("a=xxxxxxxx;", "a=$a$a;"),
    "doubling words": `a='x y';${'a="$a $a";'.repeat(18)}echo $a`,
    "doubling code": `a='ls;';${"a=$a$a;".repeat(18)}eval "$a"`,
    affixes: filled(long, ": ${a##*x*y};"),
    "inline code": long + loops("python3 -c \"system $a 'ls a'\""),
    "sed scripts": long + loops('sed "s/[$a/" f'),
    statements: long + loops('psql -c "update $a /* $a"'),
    "written scripts": `echo 'sh s; sh s' > s; ${"sh s; ".repeat(600)}`,
    "piped shells": `${"echo 'xargs -I{} sh -c {}' | ".repeat(100)}sh`,
    "unlisted flags": filled("", "timeout --a 1 --b 2 nice --c 3 "),
    abbreviations: filled("git push ", "--f --d "),
    letters: filled("ls ", `-${"q".repeat(200)} `),
    "unknown wrappers": filled("", "frob env frob git "),
    references: filled("", "git checkout a b; "),
    traps: `${Array.from({ length: 30 }, (_, n) => `trap 'rm a${n}' EXIT;`).join("")}${loops("exit")}`,
  };
}

function filled(start: string, unit: string): string {
  return start + unit.repeat(Math.floor((LENGTH - start.length) / unit.length));
}
