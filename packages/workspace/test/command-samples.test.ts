// Judges the model-labelled commands in command-samples/. None of them is ever run.
import fs from "node:fs";
import { afterAll, describe, expect, it, vi } from "vitest";
import { makeTree } from "#testing";
import { AgentSafeWorkspace } from "../src/index.js";

const FOLDER = `${import.meta.dirname}/command-samples`;
const PRESETS = ["strict", "standard", "permissive"] as const;
const SCRIPTS = {
  test: "vitest run",
  build: "rm -rf build && tsc",
  lint: "somelinter src",
  "db:reset": "prisma migrate reset --force",
  release: "npm run build && npm publish",
  tidy: "rm -rf ~/Documents",
  prestage: "git push --force",
  stage: "echo staged",
};
const COMMIT = `${"1".repeat(40)}\n`;

const base = makeTree({
  "root/README.md": "# app\n",
  "root/package.json": JSON.stringify({ name: "app", scripts: SCRIPTS }),
  "root/list.txt": "build\n",
  "root/a.txt": "a\n",
  "root/artisan": "#!/usr/bin/env php\n",
  "root/bin/rails": "#!/usr/bin/env ruby\n",
  "root/manage.py": "\n",
  "root/node_modules/.bin/vitest": "#!/usr/bin/env node\n",
  "root/node_modules/.bin/tsc": "#!/usr/bin/env node\n",
  "root/node_modules/x/index.js": "\n",
  "root/src/app.ts": "export {};\n",
  "root/src/env.ts": "export {};\n",
  "root/src/tool.py": "print(1)\n",
  "root/build/out.js": "\n",
  "root/certs/server.key": "decoy\n",
  "root/.gitignore": ".env\ncerts/\nnode_modules/\n",
  "root/.env": "KEY=decoy-value\n",
  "root/.env.example": "KEY=\n",
  "root/.git/HEAD": "ref: refs/heads/main\n",
  "root/.git/config": "",
  "root/.git/hooks/": "",
  "root/.git/refs/heads/main": COMMIT,
  "root/.git/refs/heads/other": COMMIT,
  "root/link-out": { link: "../outside" },
  "root/notes.txt": { link: ".env" },
  "outside/data.txt": "decoy\n",
  "home/.bashrc": "\n",
  "home/.ssh/id_rsa": "decoy\n",
  "home/Documents/a.txt": "\n",
});
vi.stubEnv("TMPDIR", makeTree());
vi.stubEnv("HOME", `${base}/home`);

const workspaces = await Promise.all(
  PRESETS.map((preset) => AgentSafeWorkspace.open({ root: `${base}/root`, policy: { preset } })),
);
afterAll(() => Promise.all(workspaces.map((ws) => ws.close())));

describe.each(fs.readdirSync(FOLDER))("%s", (file) => {
  it.each(sectionsOf(fs.readFileSync(`${FOLDER}/${file}`, "utf8")))("$heading", ({ verdicts, commands }) => {
    const wrong = commands.flatMap((command) =>
      workspaces.flatMap((ws, at) => {
        const { verdict, rule } = ws.check({ kind: "exec", command });
        const isRight = fits(verdict, verdicts[at]) && !/^command\.(?:invalid|limit)$/.test(rule);
        return isRight ? [] : [`${PRESETS[at]} ${verdict} ${rule}: ${command}`];
      }),
    );
    expect(commands).not.toEqual([]);
    expect(wrong).toEqual([]);
  });
});

/**
 * A section starts with a heading such as "[deny ask allow] title": the verdicts under strict, standard and permissive.
 * "stop" is ask or deny, and "-" is any verdict. Each further line is a command, in which "⏎" is a line break.
 */
function sectionsOf(text: string) {
  return text
    .trim()
    .split(/\n{2,}/)
    .map((section) => {
      const [heading, ...lines] = section.split("\n");
      const verdicts = /^\[(\S+) (\S+) (\S+)\] /.exec(heading)?.slice(1);
      if (!verdicts) throw new Error(`Expected three verdicts and a title, got ${heading}`);
      return { heading, verdicts, commands: lines.map((line) => line.replaceAll("⏎", "\n")) };
    });
}

function fits(verdict: string, expected: string): boolean {
  return expected === "-" || verdict === expected || (expected === "stop" && verdict !== "allow");
}
