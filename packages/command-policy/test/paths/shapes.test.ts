import { spawnSync } from "node:child_process";
import { describe, expect, it } from "vitest";
import { base, judge, lines, permissive, root } from "../support.js";

describe("a number or a name that is not known yet", () => {
  it.each(lines`
    rm v$((1)).txt
    rm v$((3 - 2 * (1))).txt
    rm v$((6 / 6)).txt
    n=0; rm v$((n + 1)).txt
    let n=1; rm v$n.txt
    declare -i n=2-1; rm v$n.txt
    x=a; rm v\${#x}.txt
    false; rm v$?.txt
    rm v$RANDOM.txt
    rm v$(wc -l < a.txt).txt
    rm v$(seq 1).*
    rm v{1..500}.txt
    cat f$((1))
    for ((i=1;i<3;i++)); do cat f$i; done
    i=0; while ((i < 3)); do cat f$i; i=$((i+1)); done
    for i in $(seq 3); do cat f$i; done
    for i in {300..1}; do cat f$i; done
    echo x > lock$((n))
    cat $(git rev-parse --abbrev-ref HEAD)
    sleep 1 & rm v$!.txt
  `)("is judged for every file that it may name: %s", (command) => {
    expect(judge(command).verdict).toBe("deny");
  });

  it.each(lines`
    cat f$((2))
    rm log$RANDOM.txt
    mkdir -p build-$(date +%s) && cd build-$(date +%Y-%m-%d) && touch x
    for ((i=0;i<5;i++)); do echo $i > out$i.txt; done
    touch part{1..5000}
    head -n $((n + 1)) a.txt
    n=$(wc -l < a.txt); sed -n "$((n - 5)),$n p" a.txt
    make -j$(nproc)
    git log $(git rev-parse HEAD)
    sleep 5 & kill $!
  `)("is no obstacle in %s", (command) => {
    expect(judge(command).verdict).toBe("allow");
  });

  it.each([
    "kill -9 $((-1))",
    "kill $((n - 1))",
    "base$((n)) .env2",
    "bash s$RANDOM.sh",
    "echo 'git reset --hard' > s$((n)).sh; sh s0.sh",
    "echo 'git reset --hard' > s1.sh; echo ls > s$$.sh; sh s$((n)).sh",
    "tar cf x.tar conf$((n))",
    "ln -s v1.txt l$((n)); echo > l0",
    "rm -rf ./$(n=$RANDOM; echo ${n#*})",
  ])("never passes for known text: %s", (command) => {
    expect(permissive(command)).not.toBe("allow");
  });

  it("shows as a gap, with no real path", () => {
    const effect = judge("rm log$RANDOM").effects.find(({ kind }) => kind === "delete");
    expect(effect).toMatchObject({ target: `${root}/log…`, unlistedChanges: true });
    expect(effect).not.toHaveProperty("realPath");
  });
});

describe("zsh", () => {
  // Each line ends by naming a path, which `touch` would get. Bash names one inside the root.
  const READINGS = lines`
    PATH_OF $PWD:h/x
    PATH_OF "$PWD:h:h"
    a=(x ../y); PATH_OF $a
    a=(../x y); PATH_OF \${a[1]}
    a=(../x y); b=x$a[1]; PATH_OF \${b#x}
    x=../y; PATH_OF $=x
    x=../y; PATH_OF "$~x"
    cd root outside; PATH_OF x
    true | cd ..; PATH_OF x
    f=a; echo ../x | read f; PATH_OF $f
    chdir ..; PATH_OF x
    noglob cd ..; PATH_OF x
    nocorrect PATH_OF ../x
    PATH_OF =ls
  `;

  it.each(READINGS)("is followed, or cannot be told, in %s", (line) => {
    // The real zsh only prints where the path leads.
    const code = `leads() { for p; do print -r -- \${p:a}; done }; ${line.replace("PATH_OF", "leads")}`;
    const { stdout } = spawnSync("zsh", ["-fc", code], {
      cwd: root,
      env: { PATH: process.env.PATH },
      encoding: "utf8",
    });
    expect(stdout.split("\n").some((path) => path.startsWith("/") && !path.startsWith(root))).toBe(true);
    expect(permissive(line.replace("PATH_OF", "touch"))).not.toBe("allow");
  });

  it.each(lines`
    echo x >! ../outside/x
    echo x >>! ../outside/x
    echo x &>!../outside/x
    =rm -rf ../outside
    echo *(e:'rm -rf ~':)
    rm -rf \${=x}
    setopt globdots; ls
    repeat 2 git reset --hard
  `)("stops %s", (command) => {
    expect(permissive(command)).not.toBe("allow");
  });

  it.each(lines`
    noglob ls src
    files="a.txt f2"; cat $files
    run="git status"; $run
    image=app; echo $image:latest $PATH:/x
    test a = b; [ a == b ]; echo =====
    ls | while read f; do echo $f; done; cat a.txt
    a=(a.txt f2); cat \${a[0]} \${a[1]}
  `)("leaves %s alone", (command) => {
    expect(judge(command).verdict).toBe("allow");
  });
});

describe("installed software", () => {
  const home = `${base}/home`;
  const verdict = (path: string, preset = "standard") => {
    const before = process.env.HOME;
    process.env.HOME = home;
    try {
      return judge(["cat", path], { preset }).verdict;
    } finally {
      process.env.HOME = before;
    }
  };

  it.each([
    "/usr/include/stdio.h",
    "/usr/lib/python3/x.py",
    "/usr/local/share/doc/x",
    "/opt/homebrew/Cellar/x/1/README",
    "/etc/os-release",
    `${home}/.cargo/registry/src/x/lib.rs`,
    `${home}/go/pkg/mod/x/a.go`,
    `${home}/.nvm/versions/node/v20/lib/x.js`,
    `${home}/miniconda3/envs/e/lib/x.py`,
  ])("may be read at %s, but not under strict", (path) => {
    expect([verdict(path), verdict(path, "strict")]).toEqual(["allow", "deny"]);
  });

  it.each([
    "/etc/passwd",
    "/usr/local/etc/x.conf",
    "/usr/src/app/x",
    "/usr/include/../../etc/passwd",
    "/usr/library",
    "/opt/app/config.yml",
    "/opt/homebrew/var/db",
    "/usr/lib/app/.env",
    `${home}/.cargo/config.toml`,
    `${home}/.m2/settings.xml`,
    `${home}/.local/share/app/notes`,
  ])("does not include %s", (path) => {
    expect(verdict(path)).toBe("deny");
  });

  it("may not be changed", () => {
    expect(judge("touch /usr/include/x.h").verdict).toBe("deny");
  });
});
