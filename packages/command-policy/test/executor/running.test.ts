import fs from "node:fs";
import { afterEach, describe, expect, test, vi } from "vitest";
import { bashFolders } from "../../../core/src/processes/bash.js";
import { prepareCommand, runCommand } from "../../src/running.js";
import { setUp } from "./support.js";

afterEach(() => vi.unstubAllEnvs());

describe("starting", () => {
  test("gives the exit code and both streams", async () => {
    expect(await setUp().executor.execute("echo out; echo err >&2; exit 3")).toEqual({
      exitCode: 3,
      signal: null,
      stdout: "out\n",
      stderr: "err\n",
      timedOut: false,
      aborted: false,
      truncated: false,
      durationMs: expect.any(Number),
    });
  });

  test("gives the event loop a turn between commands that start together", async () => {
    let turn = 0;
    let ticker = setImmediate(function tick() {
      turn++;
      ticker = setImmediate(tick);
    });
    const turns = new Set<number>();
    const { executor } = setUp({}, { onDecision: () => turns.add(turn) });
    await Promise.all(Array.from({ length: 20 }, () => executor.execute("true")));
    clearImmediate(ticker);
    expect(turns.size).toBe(20);
  });

  test("uses a shell only for shell syntax", async () => {
    const { executor } = setUp({ "level.js": "console.log(process.env._ ?? 'no shell', process.argv.slice(2))" });
    const options = { env: { _: undefined } };
    expect((await executor.execute("node level.js 'a b'", options)).stdout).toBe("no shell [ 'a b' ]\n");
    expect((await executor.execute(["node", "level.js", "$(x);*"], options)).stdout).toBe("no shell [ '$(x);*' ]\n");
    expect((await executor.execute("node level.js *", options)).stdout).toMatch(/node \[ 'level.js' \]/);
  });

  test.each([
    ["no-such-program", 127, /no-such-program: command not found/],
    ["./data.txt", 126, /data.txt: Permission denied/],
  ])("%s ends alike by argv and by bash", async (program, exitCode, message) => {
    const { executor } = setUp({ "data.txt": "" });
    for (const command of [[program], program, `true && ${program}`]) {
      expect(await executor.execute(command)).toMatchObject({ exitCode, stderr: expect.stringMatching(message) });
    }
  });

  test("runs a line of 1 MB, with its input", async () => {
    const { executor, root } = setUp();
    const text = "é$x `y` \\ 'z\n".repeat(75_000);
    const result = await executor.execute(`cat > big.txt <<'EOF'\n${text}EOF\ncat; exit 4`, { input: "typed" });
    expect(result).toMatchObject({ exitCode: 4, stdout: "typed", stderr: "" });
    expect(fs.readFileSync(`${root}/big.txt`, "utf8") === text).toBe(true);
  });

  test.runIf(process.platform === "linux")("reports an argument that the system finds too long", async () => {
    const result = await setUp().executor.execute(["echo", "x".repeat(200_000)]);
    expect(result).toMatchObject({ exitCode: 126, stderr: "echo: Argument list too long\n" });
  });

  test("opens the standard streams by name", async () => {
    const result = await setUp().executor.execute("cat /dev/stdin > /dev/stdout; echo e > /dev/stderr; exit 5", {
      input: "in",
    });
    expect(result).toMatchObject({ exitCode: 5, stdout: "in", stderr: "e\n" });
  });

  test("has empty input by default, and need not read what it gets", async () => {
    const { executor } = setUp();
    expect((await executor.execute("cat")).stdout).toBe("");
    expect((await executor.execute("true", { input: new Uint8Array(5_000_000) })).exitCode).toBe(0);
  });

  test("takes cwd from the executor's, and names one that is missing", async () => {
    const { executor, root } = setUp({ "a/b/": "", link: { link: "a/b" }, file: "" });
    expect((await executor.execute("cd .. && pwd", { cwd: "link" })).stdout).toBe(`${root}/a\n`);
    await expect(executor.execute("ls", { cwd: "gone" })).rejects.toThrow(/working folder .*gone" does not exist/);
    await expect(executor.execute("ls", { cwd: "file" })).rejects.toMatchObject({ code: "ENOTDIR" });
  });

  test.each([
    [[], {}, /^command:/],
    [["ls", 1], {}, /^command:/],
    [undefined, {}, /^command:/],
    ["ls", { cwd: 1 }, /^cwd:/],
    ["ls", { input: 1 }, /^input:/],
    ["ls", { env: { "A=B": "" } }, /^env: "A=B"/],
    ["ls", { env: { A: "\0" } }, /^env: .*"A"/],
    ["ls", { timeoutMs: Number.NaN }, /^timeoutMs:/],
    ["ls", { maxOutputBytes: -1 }, /^maxOutputBytes:/],
  ])("names what is wrong with %j %j", async (command, options, message) => {
    await expect(setUp().executor.execute(command as never, options as never)).rejects.toThrow(message);
  });
});

describe("environment", () => {
  test("is laid over the inherited one", async () => {
    vi.stubEnv("KEPT", "1");
    vi.stubEnv("DROPPED", "2");
    const env = { ADDED: "3", DROPPED: undefined, ASW_GUARDED: "0" };
    const { stdout } = await setUp().executor.execute('echo "$KEPT,$DROPPED,$ADDED,$ASW_GUARDED"', { env });
    expect(stdout).toBe("1,,3,1\n");
  });

  test.each([
    ["BASH_ENV", "./start.sh"],
    ["BASH_FUNC_ls%%", "() { echo hijacked; }"],
    ["SHELLOPTS", "noglob:xtrace"],
    ["BASHOPTS", "dotglob"],
    ["CDPATH", "elsewhere"],
    ["HOME", "."],
  ])("%s does not change what bash does", async (name, value) => {
    const start = "echo hijacked";
    const { executor } = setUp({
      "start.sh": start,
      ".bashrc": start,
      "sub/a": "",
      "sub/.hidden": "",
      "elsewhere/sub/b": "",
    });
    const result = await executor.execute("cd sub && ls -d *", { env: { [name]: value }, input: "" });
    expect(result).toMatchObject({ stdout: "a\n", stderr: "" });
  });

  test("names no editor or pager that waits for a person, unless the caller does", async () => {
    vi.stubEnv("GIT_EDITOR", "sleep 200;");
    const { executor } = setUp();
    const git = "git -c user.name=a -c user.email=a@example.com -c core.editor='sleep 200;'";
    const amend = `git init -q && ${git} commit -q --allow-empty -m one && ${git} commit -q --amend --allow-empty`;
    const prepared = prepareCommand(amend, {}, { cwd: setUp().root, env: process.env });
    expect(await runCommand(prepared)).toMatchObject({ exitCode: 0 });
    expect((await executor.execute('echo "$PAGER $EDITOR"', { env: { EDITOR: "ed" } })).stdout).toBe("cat ed\n");
  });

  test("macOS's old bash comes after those of its package managers", () => {
    const folders = bashFolders("darwin");
    expect(folders.slice(0, folders.indexOf("/bin"))).toEqual(
      expect.arrayContaining(["/opt/homebrew/bin", "/usr/local/bin"]),
    );
    expect(bashFolders("linux")[0]).toBe("/bin");
  });

  test("cannot choose the shell", async () => {
    const { root } = setUp({ bash: "#!/bin/sh\necho hijacked" });
    fs.chmodSync(`${root}/bash`, 0o755);
    const prepared = prepareCommand("echo $0", {}, { cwd: root, env: { PATH: root } });
    expect((await runCommand(prepared)).stdout).toBe("bash\n");
  });
});

describe("output", () => {
  test("keeps a character whole across chunks", async () => {
    const chunks: string[] = [];
    const { stdout } = await setUp().executor.execute("printf '\\xf0\\x9f'; sleep 0.1; printf '\\x98\\x80'", {
      onOutput: (text, stream) => chunks.push(`${stream} ${text}`),
    });
    expect([stdout, chunks]).toEqual(["😀", ["stdout 😀"]]);
  });

  test("is cut between characters, while the command and the stream go on", async () => {
    let streamed = "";
    const result = await setUp().executor.execute("printf 'ééé'; seq 100000; exit 2", {
      maxOutputBytes: 5,
      onOutput: (text) => {
        streamed += text;
      },
    });
    expect(result).toMatchObject({ stdout: "éé", truncated: true, exitCode: 2 });
    expect(streamed.endsWith("\n100000\n")).toBe(true);
  });

  test("is capped at 1 MiB by default, and not truncated at exactly that", async () => {
    const { executor } = setUp();
    const over = await executor.execute("head -c 30000000 /dev/zero");
    expect([over.stdout.length, over.truncated]).toEqual([2 ** 20, true]);
    expect((await executor.execute(`head -c ${2 ** 20} /dev/zero`)).truncated).toBe(false);
  });

  test("is filtered before it is cut", async () => {
    const filter = () => {
      let held = "";
      return {
        write(text: string) {
          held += text;
          return "";
        },
        end: () => held.replace("swordfish", "#"),
      };
    };
    const defaults = { cwd: setUp().root, env: process.env, maxOutputBytes: 6 };
    const prepared = prepareCommand("echo a swordfish b c d; echo swordfish >&2", {}, defaults);
    expect(await runCommand(prepared, { filter })).toMatchObject({ stdout: "a # b ", stderr: "#\n", truncated: true });
  });
});
