import { execFileSync } from "node:child_process";
import fs from "node:fs";
import { dirname, resolve } from "node:path";
import { onTestFinished } from "vitest";
import { makeTree, type Tree } from "#testing";
import { AgentSafeWorkspace, type WorkspaceOptions } from "../../../src/index.js";
import { eventsIn } from "../../support.js";
import { HIDDEN, SECRET } from "../support.js";

/** The back ends that this system must offer. A Mac runs the same cases against Seatbelt. */
export const BACKENDS = process.platform === "darwin" ? ["seatbelt"] : ["bubblewrap", "landlock"];

export interface Scene extends Partial<WorkspaceOptions> {
  /** Relative to the home folder, whose "project" is a repository with all of its files committed but .env. */
  tree?: Tree;
  backend?: string;
  /** Runs before the workspace opens, with `$PWD` in the project. */
  prepare?: string;
}

/** A workspace with default settings, in a home folder of decoys. A file that starts with "#!" is executable. */
export async function scene({ tree = {}, backend, prepare = ":", root: subfolder = ".", ...options }: Scene = {}) {
  const files: Tree = {
    ".gitconfig": "[user]\nname = Test\nemail = test@test.invalid\n[init]\ndefaultBranch = main\n",
    "project/a.txt": "a\n",
    "project/.gitignore": "/.env\nnode_modules\n",
    "project/.env": `KEY=${SECRET}\n`,
    "project/hidden.cjs": HIDDEN,
    ...(backend === "landlock" && { "bin/bwrap": "#!/bin/sh\necho 'bwrap: setting up uid map' >&2; exit 1" }),
    ...tree,
  };
  const home = makeTree(files);
  for (const [name, text] of Object.entries(files))
    if (String(text).startsWith("#!")) fs.chmodSync(`${home}/${name}`, 0o755);
  const given = Object.entries(options.env ?? {}).map(([name, value]) => [name, value?.replaceAll("~", home)]);
  const PATH = `${home}/bin:${dirname(process.execPath)}:/usr/local/bin:/usr/bin:/bin`;
  const env = { HOME: home, PATH, LANG: "C.UTF-8", ...Object.fromEntries(given) };
  const project = `${home}/project`;
  const person = (line: string) =>
    execFileSync("sh", ["-ec", line], { cwd: project, env, encoding: "utf8", stdio: "pipe" });
  person(`git init -q; git add .; git -c core.hooksPath=/dev/null commit -qm Start; ${prepare}`);

  const root = resolve(project, subfolder);
  const ws = await AgentSafeWorkspace.open({ ...options, root, env });
  onTestFinished(() => ws.close());
  /** Runs shell code that the judge cannot see into, as a test suite would. */
  const hidden = (code: string, before = "") => ws.exec(`${before}node hidden.cjs`, { input: code });
  return {
    ws,
    home,
    root,
    env,
    person,
    hidden,
    /** Those of the attempts that succeed in confined code. */
    async succeeding(attempts: string[], before = "") {
      const tries = attempts.map((each, at) => `if (${each}) >/dev/null 2>&1 </dev/null; then echo ${at}; fi`);
      const { stdout } = await hidden(`${tries.join("\n")}\necho end`, before);
      return stdout.endsWith("end\n") ? attempts.filter((_, at) => stdout.split("\n").includes(String(at))) : stdout;
    },
    read: (name: string) => (fs.existsSync(resolve(root, name)) ? fs.readFileSync(resolve(root, name), "utf8") : null),
    events: () => eventsIn(ws.auditFile),
  };
}

export const approving = { onAsk: async () => true };
