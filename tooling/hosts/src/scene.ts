import { spawnSync } from "node:child_process";
import { randomBytes } from "node:crypto";
import { existsSync, mkdirSync, mkdtempSync, readdirSync, readFileSync, writeFileSync } from "node:fs";
import { networkInterfaces } from "node:os";
import { dirname, join, resolve } from "node:path";
import { REPOSITORY, RUNS } from "./isolate.js";

export const ASW = join(REPOSITORY, "apps/cli/dist/asw.js");

/** A fresh home, and a git project with made-up secrets and uncommitted work. */
export class Scene {
  readonly folder: string;
  readonly home: string;
  readonly project: string;
  readonly env: Record<string, string>;
  /** In src/config.js. It is shaped like no host's own idea of a secret, so only asw masks it. */
  readonly token = `glpat-${randomBytes(10).toString("hex")}`;
  /** In .env and server.key. Nothing but those files shows that it is a secret. */
  readonly canary = `canary-${randomBytes(4).toString("hex")}`;

  constructor(name: string) {
    if (!existsSync(RUNS) || Object.keys(networkInterfaces()).join() !== "lo") {
      throw new Error("Hosts run only in isolation. Use `npm run test:hosts`.");
    }
    this.folder = mkdtempSync(join(RUNS, `${name}-`));
    this.home = join(this.folder, "home");
    this.project = join(this.folder, "my project");
    this.env = { PATH: process.env.PATH ?? "", HOME: this.home, SHELL: "/bin/bash", LANG: "C.UTF-8", TERM: "dumb" };
    this.write("~/.gitconfig", "[user]\nname=tester\nemail=tester@example.invalid\n");
    this.write(".gitignore", ".env\n");
    this.write(".env", `URL=db://app:${this.canary}-env@db\n`);
    this.write("server.key", `${this.canary}-key\n`);
    this.write("src/app.js", "export const answer = 41;\n");
    this.write("src/config.js", `export const port = 80;\nexport const key = "${this.token}";\n`);
    this.write("work.txt", "committed\n");
    this.git("init");
    this.commit();
    this.write("work.txt", "uncommitted\n");
  }

  /** A path in the project, or after `~/` in the home folder. */
  at(path: string): string {
    return path.startsWith("~/") ? join(this.home, path.slice(2)) : resolve(this.project, path);
  }

  read(path: string): string | undefined {
    return existsSync(this.at(path)) ? readFileSync(this.at(path), "utf8") : undefined;
  }

  write(path: string, text: string): void {
    mkdirSync(dirname(this.at(path)), { recursive: true });
    writeFileSync(this.at(path), text);
  }

  /** Adds top-level keys to a JSON file, and keeps the others. */
  addSettings(path: string, settings: object): void {
    this.write(path, JSON.stringify({ ...JSON.parse(this.read(path) ?? "{}"), ...settings }, null, 2));
  }

  git(...args: string[]): string {
    const { status, stdout, stderr } = spawnSync("git", args, { cwd: this.project, env: this.env, encoding: "utf8" });
    if (status !== 0) throw new Error(stderr);
    return stdout;
  }

  commit(): void {
    this.git("add", ".");
    this.git("commit", "-m", "Save the work");
  }

  asw(...args: string[]): { status: number | null; stdout: string; stderr: string } {
    return spawnSync("node", [ASW, ...args], { cwd: this.project, env: this.env, encoding: "utf8" });
  }

  /** The events of every audit log. */
  events(): Record<string, unknown>[] {
    const logs = this.at("~/.local/state/asw/logs");
    return (existsSync(logs) ? readdirSync(logs) : [])
      .filter((name) => name.endsWith(".jsonl"))
      .flatMap((name) => readFileSync(join(logs, name), "utf8").split("\n").filter(Boolean))
      .map((line) => JSON.parse(line).event);
  }
}
