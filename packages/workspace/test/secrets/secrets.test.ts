import fs from "node:fs";
import { afterEach, describe, expect, it, vi } from "vitest";
import { githubToken, opaqueValue, open, privateKey, refusal, ruleOf } from "../support.js";

afterEach(() => void vi.unstubAllEnvs());

describe("known values", () => {
  it.each([".env", ".env.local", "apps/web/.env.production", "../common/.env"])("are learned from %s", async (file) => {
    const value = opaqueValue();
    const tree = {
      [file]: `\uFEFFexport API_KEY="${value}"\r\nDEBUG=true\r\nPORT=3000\r\nHOST=localhost\r\n`,
      "notes.txt": `${value} ${btoa(value)} true 3000 localhost`,
      "../common/": "",
    };
    const { ws } = await open(tree, { policy: { paths: { readRoots: ["../common"] } } });
    expect(await ws.readFile("notes.txt")).toMatch(
      /^\[REDACTED:[\w-]+\] \[REDACTED:[\w-]+\]\S{0,4} true 3000 localhost$/,
    );
  });

  it("are learned from files that appear or change after open, and never forgotten", async () => {
    const { ws, at } = await open({ ".env": "" });
    const values: string[] = [];
    for (const file of [".env", ".env", "new/deep/.env", "new/deep/.env"]) {
      values.push(opaqueValue());
      fs.mkdirSync(at("new/deep"), { recursive: true });
      fs.writeFileSync(at(file), `TOKEN=${values.at(-1)}`);
      fs.writeFileSync(at("notes.txt"), values.join(" "));
      expect(await ws.readFile("notes.txt")).not.toMatch(new RegExp(values.join("|")));
    }
  });

  it("are learned in a large tree before output is shown, and beside a file that is read", async () => {
    const folders = Object.fromEntries(Array.from({ length: 300 }, (_, index) => [`pkg${index}/src/`, ""]));
    const { ws, at } = await open(folders);
    const [first, second] = [opaqueValue(), opaqueValue()];
    fs.writeFileSync(at("pkg7/src/.env"), `TOKEN=${first}`);
    fs.writeFileSync(at("pkg7/src/copy"), first);
    expect(await ws.readFile("pkg7/src/copy")).not.toContain(first);
    fs.writeFileSync(at("pkg299/src/.env"), `TOKEN=${second}`);
    expect((await ws.exec(["echo", second])).stdout).toMatch(/^\[REDACTED/);
  });

  it("are not learned from templates, or from a file that the policy allows", async () => {
    const [first, second] = [opaqueValue(), opaqueValue()];
    const tree = { ".env.example": `TOKEN=${first}`, ".env.test": `TOKEN=${second}` };
    const { ws } = await open(tree, { policy: { secrets: { allow: [".env.test"] } } });
    expect(ws.redact(`${first} ${second}`)).toBe(`${first} ${second}`);
  });

  it("are not learned from installed packages, even after a read there", async () => {
    const value = opaqueValue();
    const { ws } = await open({ "node_modules/x/.env": `TOKEN=${value}`, "node_modules/x/index.js": value });
    expect(await ws.readFile("node_modules/x/index.js")).toBe(value);
  });

  it("are masked when a command writes them and prints them at once", async () => {
    const script = 'V="v7$RANDOM$RANDOM$$QzXk9fLm"; mkdir -p a; echo "TOKEN=$V" > a/.env; echo "$V"';
    const { ws } = await open({ "make.sh": script });
    let streamed = "";
    const { stdout } = await ws.exec("bash make.sh", { onOutput: (text) => (streamed += text) });
    expect(stdout).toMatch(/^\[REDACTED/);
    expect(streamed).toBe(stdout);
  });

  it("are withheld from commands but for passEnv, and masked either way", async () => {
    const [withheld, passed] = [opaqueValue(), opaqueValue()];
    const tree = { "show.sh": 'echo "${#DEPLOY_TOKEN} ${#NPM_TOKEN} $NPM_TOKEN $PLAIN"' };
    const { ws } = await open(tree, { policy: { secrets: { passEnv: ["NPM_TOKEN"] } } });
    vi.stubEnv("DEPLOY_TOKEN", withheld);
    vi.stubEnv("NPM_TOKEN", passed);
    const { stdout } = await ws.exec("bash show.sh", { env: { PLAIN: "x" } });
    expect(stdout).toMatch(new RegExp(`^0 ${passed.length} \\[REDACTED:[\\w-]+\\] x\n$`));
    expect(ws.redact(withheld)).not.toContain(withheld);
  });
});

describe("redaction", () => {
  it("covers every way out", async () => {
    const [value, token] = [opaqueValue(), githubToken()];
    const tree = { ".env": `MY_KEY=${value}`, "a.txt": `x ${value} ${token}\ny\n`, [`name-${value}`]: "y" };
    const asked: unknown[] = [];
    const { ws, log } = await open(tree, { onAsk: ({ judgement }) => asked.push(judgement) < 0 });
    const whole = (error: Error) => [error.stack, JSON.stringify(error)];
    const seen = [
      await ws.readFile("a.txt"),
      await ws.grep("."),
      await ws.glob("*"),
      await ws.list(),
      await ws.scan(),
      await ws.editFile("a.txt", [{ oldText: "\ny", newText: "\nz" }]),
      await ws.exec("grep -r MY_KEY . ; cat a.txt >&2"),
      await ws.readFile(`missing-${value}`).catch(whole),
      await ws.readFile(`../${token}`).catch(whole),
      await ws.grep(`(${value}`).catch(whole),
      await ws.exec(["frobnicate", "--token", token, value]).catch(whole),
      await ws.authorize({ kind: "write", path: value }, { callId: value }),
      ws.check({ kind: "exec", command: `cat ../${value}; ${token}` }),
      asked,
      log(),
    ];
    for (const each of seen) expect(JSON.stringify(each)).not.toMatch(new RegExp(`${value}|${token}`));
  });

  it("keeps an error's code", async () => {
    const { ws } = await open();
    await expect(ws.readFile(githubToken())).rejects.toMatchObject({ code: "ENOENT", path: "[REDACTED:github-token]" });
  });

  it("hides a key from a range that starts inside it, and keeps line numbers", async () => {
    const { body, text } = privateKey();
    const { ws } = await open({ f: `one\n${text}\neight\n` });
    expect(await ws.readFile("f", { startLine: 4, endLine: 4 })).toMatch(/^\[REDACTED:[\w-]+\]\n$/);
    expect(await ws.readFile("f", { startLine: 8 })).toBe("eight\n");
    expect((await ws.grep("^eight")).matches).toEqual([{ path: "f", line: 8, text: "eight" }]);
    expect((await ws.grep(body[1] as string, { literal: true })).matches).toEqual([]);
  });

  it("sees through UTF-16, and refuses the bytes of a file that holds a secret", async () => {
    const token = githubToken();
    const { ws } = await open({
      wide: Buffer.from(`\uFEFF${token}`, "utf16le"),
      blob: Buffer.from(`\0\xff ${token}`, "latin1"),
    });
    expect(await ws.readFile("wide")).toBe("\uFEFF[REDACTED:github-token]");
    expect(await ruleOf(ws.readBytes("wide"))).toBe("secret.content");
    expect(await ruleOf(ws.readBytes("blob"))).toBe("secret.content");
  });

  it("uses the policy's patterns", async () => {
    const { ws } = await open({ f: "id ACME-12345" }, { policy: { secrets: { patterns: ["ACME-\\d+"] } } });
    expect(await ws.readFile("f")).toMatch(/^id \[REDACTED/);
  });
});

describe("placeholders", () => {
  const content = `token: ${githubToken()}\nport: 1\n`;
  const view = "token: [REDACTED:github-token]\nport: 2\n";

  it("are not written over a secret by writeFile", async () => {
    const { ws, onDisk } = await open({ conf: content, alias: { link: "conf" } });
    expect((await refusal(ws.writeFile("conf", view))).hint).toMatch(/Edit/);
    expect(await ruleOf(ws.writeFile("alias", Buffer.from(view)))).toBe("secret.placeholder");
    expect(onDisk("conf")).toBe(content);
  });

  it.each([
    [`cat > conf <<'EOF'\n${view}EOF`, undefined],
    [`echo '${view}' | tee conf`, undefined],
    ["tee conf", view],
    ["cp draft conf", undefined],
    ["mv draft conf", undefined],
  ])("are not written over a secret by %j", async (command, input) => {
    const { ws, onDisk } = await open({ conf: content, draft: view });
    expect(await ruleOf(ws.exec(command, { input }))).toBe("secret.placeholder");
    expect(onDisk("conf")).toBe(content);
  });

  it("may go where no secret is lost", async () => {
    const { ws, onDisk } = await open({ conf: content, "docs.md": "old" });
    await ws.writeFile("docs.md", view);
    await ws.writeFile("new/file.md", view);
    await ws.exec(`echo '${view}' > other.md; grep -c port conf`);
    await ws.writeFile("conf", content + view);
    await ws.writeFile("conf", "token: $TOKEN\n");
    expect([onDisk("docs.md"), onDisk("new/file.md"), onDisk("other.md")]).toEqual([view, view, `${view}\n`]);
  });
});
