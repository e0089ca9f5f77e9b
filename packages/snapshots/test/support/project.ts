import { execFileSync, spawn } from "node:child_process";
import { hash, randomUUID } from "node:crypto";
import fs from "node:fs";
import path from "node:path";
import { makeTree, type Tree } from "#testing";
import { type RecordedStep, SnapshotStore, type StoreOptions } from "../../src/index.js";

/** A root with a store beside it. Every call goes through a new instance, as a hook's processes do. */
export function project(tree: Tree = {}, options: Partial<StoreOptions> = {}) {
  const root = makeTree(tree);
  const folder = path.join(makeTree(), "store");
  const store = (more: Partial<StoreOptions> = {}) => new SnapshotStore({ root, folder, ...options, ...more });
  const at = (name: string) => path.join(root, name);
  const save = async (paths = ["."], more = {}) => {
    const key = randomUUID();
    const saved = await store().save({ key, paths, info: null, ...more });
    return { ...saved, key, finish: () => store().finish(key) };
  };
  return {
    root,
    folder,
    store,
    at,
    save,
    read: (name: string) => fs.readFileSync(at(name), "utf8"),
    write(name: string, content: string | Buffer) {
      fs.mkdirSync(path.dirname(at(name)), { recursive: true });
      fs.writeFileSync(at(name), content);
    },
    remove: (name: string) => fs.rmSync(at(name), { recursive: true }),
    async step(action: () => unknown, paths = ["."]) {
      const saved = await save(paths);
      await action();
      return (await saved.finish()) as RecordedStep<unknown>;
    },
    undo: (more = {}) => store().undo({ info: null, ...more }),
    git: (...args: string[]) => git(root, ...args),
    /** Runs a line of bash in the root. Without --norc, bash takes a pipe of Node's for a remote login and reads ~/.bashrc. */
    sh: (line: string) =>
      execFileSync("bash", ["--norc", "-ec", line], {
        cwd: root,
        env: gitEnv(options.env),
        encoding: "utf8",
        stdio: "pipe",
      }),
  };
}

export function git(cwd: string, ...args: string[]) {
  return execFileSync("git", args, { cwd, env: gitEnv(), encoding: "utf8", stdio: "pipe" });
}

function gitEnv(env: StoreOptions["env"] = process.env) {
  const settings = [
    "user.name=t",
    "user.email=t@example.invalid",
    "init.templateDir=",
    "protocol.file.allow=always",
    "maintenance.auto=false",
  ];
  const GIT_CONFIG_PARAMETERS = settings.map((each) => `'${each}'`).join(" ");
  return { PATH: env.PATH, GIT_CONFIG_GLOBAL: "/dev/null", GIT_CONFIG_NOSYSTEM: "1", GIT_CONFIG_PARAMETERS };
}

/** All that the packs hold, as text. */
export function packed(folder: string) {
  const packs = fs.readdirSync(path.join(folder, "packs")).filter((name) => name !== "index");
  return packs.map((name) => fs.readFileSync(path.join(folder, "packs", name), "latin1")).join("");
}

/** Overwrites some content where it lies in the store's first pack. */
export function zeroInPack(folder: string, content: string) {
  const file = path.join(folder, "packs/1");
  fs.writeFileSync(file, fs.readFileSync(file, "latin1").replaceAll(content, "\0".repeat(content.length)), "latin1");
}

export const summary = (files: { path: string; change: string }[] = []) =>
  files.map((file) => `${file.change} ${file.path}`);

/** Every entry's kind, mode and bytes. Names are read as bytes, so that one that is not UTF-8 counts too. */
export function picture(root: string, { withTimes = false } = {}) {
  const found: Record<string, string> = {};
  const visit = (folder: Buffer) => {
    for (const name of fs.readdirSync(folder, "buffer")) {
      const file = Buffer.concat([folder, Buffer.from("/"), name]);
      const stats = fs.lstatSync(file);
      const content = stats.isFile() ? hash("sha256", fs.readFileSync(file)) : "folder";
      const what = stats.isSymbolicLink() ? `-> ${fs.readlinkSync(file, "latin1")}` : content;
      const times = withTimes ? ` ${stats.ino} ${stats.nlink} ${stats.mtimeMs} ${stats.ctimeMs}` : "";
      found[file.toString("latin1").slice(root.length + 1)] = `${stats.mode.toString(8)} ${what}${times}`;
      if (stats.isDirectory()) visit(file);
    }
  };
  visit(Buffer.from(root));
  return found;
}

/** Runs `body` in another process, with the built package's `store` open. `launcher` comes before node. */
export function inChild(options: StoreOptions, body: string, launcher: string[] = []) {
  const entry = JSON.stringify(new URL("../../dist/index.js", import.meta.url));
  const code = `import fs from "node:fs"; import { SnapshotStore } from ${entry};
    const options = ${JSON.stringify(options)}; const store = new SnapshotStore(options); ${body}`;
  const [program = "", ...args] = [...launcher, process.execPath, "--input-type=module", "-e", code];
  const child = spawn(program, args, { stdio: ["ignore", "pipe", "inherit"] });
  let output = "";
  child.stdout.on("data", (chunk) => {
    output += chunk;
  });
  return new Promise<{ output: string; signal: string | null }>((resolve) =>
    child.on("close", (_code, signal) => resolve({ output: output.trim(), signal })),
  );
}

/** Waits until file times are old enough to be trusted. */
export const settle = () => new Promise((resolve) => setTimeout(resolve, 80));
