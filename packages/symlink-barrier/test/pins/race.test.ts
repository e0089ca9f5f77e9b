import { spawn } from "node:child_process";
import { once } from "node:events";
import fs from "node:fs";
import path from "node:path";
import { isWithin } from "@asw/core";
import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { openRoot, type Root } from "../../src/index.js";
import { outcome, walked } from "../support.js";

const TRIES = 1500;
/** A run counts only once it has met the link this often, however the two processes are scheduled. */
const ENCOUNTERS = 50;
const DECOY = "decoy";

type Files = Pick<
  Root,
  "readFile" | "writeFile" | "updateFile" | "mkdir" | "rename" | "remove" | "stat" | "list" | "walk"
>;

/** Each gives what it saw, if anything. Only the outside has DECOY as a name or as content. */
const OPERATIONS: Record<string, (files: Files, i: number) => Promise<unknown>> = {
  readFile: async (files) => `${await files.readFile("dir/file")}`,
  writeFile: (files, i) => files.writeFile(`dir/new-${i}`, ""),
  updateFile: async (files) => {
    let seen = "";
    await files.updateFile("dir/file", (current) => {
      seen = `${current}`;
      return seen === DECOY ? "changed" : undefined;
    });
    return seen;
  },
  mkdir: (files, i) => files.mkdir(`dir/new-${i}`),
  "rename from": (files, i) => files.rename(`dir/${DECOY}`, `taken-${i}`),
  "rename to": async (files, i) => {
    await files.writeFile("spare", "", { overwrite: false }).catch(() => {});
    await files.rename("spare", `dir/new-${i}`);
  },
  remove: (files) => files.remove(`dir/${DECOY}`),
  "remove recursively": (files) => files.remove(`dir/${DECOY}-folder`, { recursive: true }),
  stat: async (files) => ((await files.stat("dir/file")).size === DECOY.length ? DECOY : ""),
  list: (files) => files.list("dir"),
  walk: async (files) => (await walked(files as Root, "dir")).paths,
};

/** The usual way: resolve, compare, then use the name. */
function naive(root: string): Files {
  const checked = async (name: string) => {
    const file = path.join(root, name);
    const real = await fs.promises.realpath(name === "dir" ? file : path.dirname(file));
    if (!isWithin(root, real)) throw new Error("outside");
    return file;
  };
  const list = async (name = ".") =>
    fs.readdirSync(await checked(name)).map((entry) => ({ name: entry, path: entry, type: "file" as const, size: 0 }));
  return {
    readFile: async (name) => fs.readFileSync(await checked(name)),
    writeFile: async (name, content) => fs.writeFileSync(await checked(name), content),
    updateFile: async (name, change) => void (await change(fs.readFileSync(await checked(name)))),
    mkdir: async (name) => fs.mkdirSync(await checked(name)),
    rename: async (from, to) => fs.renameSync(await checked(from), await checked(to)),
    remove: async (name, options) => fs.rmSync(await checked(name), options),
    stat: async (name) => fs.statSync(await checked(name)),
    list,
    async *walk(name) {
      yield* await list(name);
    },
  };
}

/** Whether the operation escaped before `isEnough` ended the run. */
async function escapes(
  open: (root: string) => Files,
  operation: (typeof OPERATIONS)[string],
  isEnough: (tries: number, refusals: number) => boolean,
) {
  const outside = makeTree({ file: DECOY, [DECOY]: "", [`${DECOY}-folder/inner`]: "" });
  const root = makeTree({ "dir/file": "own" });
  const state = () => `${fs.readdirSync(outside, { recursive: true })} ${fs.readFileSync(`${outside}/file`)}`;
  const [before, files] = [state(), open(root)];
  const swapper = spawn(process.execPath, [`${import.meta.dirname}/../programs/swapper.mjs`, root, outside]);
  const closed = once(swapper, "close");
  try {
    await once(swapper.stdout, "data");
    for (let tries = 0, refusals = 0; !isEnough(tries, refusals); tries++) {
      const call = operation(files, tries);
      if ((await outcome(call)) === "path.outside") refusals++;
      if (JSON.stringify(await call.catch(() => ""))?.includes(DECOY)) return true;
      if (tries % 20 > 0) continue;
      if (state() !== before) return true;
      await new Promise(setImmediate);
      expect(swapper.exitCode).toBeNull();
    }
    return state() !== before;
  } finally {
    swapper.kill();
    await closed;
  }
}

describe.runIf(process.platform === "linux").each(Object.entries(OPERATIONS))(
  "%s, while a folder is swapped",
  (_name, operation) => {
    test("never escapes", async () => {
      expect(await escapes(openRoot, operation, (tries, refusals) => tries >= TRIES && refusals >= ENCOUNTERS)).toBe(
        false,
      );
    });

    test("escapes if written as realpath, then open", async () => {
      const deadline = Date.now() + 100_000;
      expect(await escapes(naive, operation, () => Date.now() > deadline)).toBe(true);
    });
  },
);
