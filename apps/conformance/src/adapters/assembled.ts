import fs from "node:fs";
import path from "node:path";
import {
  AuditChain,
  type CheckPath,
  CommandPolicyEngine,
  type Decision,
  openRoot,
  PathGuard,
  PolicyError,
  SecretShield,
  verifyChain,
} from "@asw/workspace";
import type { Adapter, AdapterContext, OpenAdapter } from "../adapter.js";
import { absolute, plainFiles } from "../targets/plain-files.js";
import { type Log, plainLog } from "./unguarded.js";

type Guard = "path-guard" | "secret-shield" | "symlink-barrier" | "command-policy" | "audit-chain";
type Files = Required<Pick<Adapter, "readFile" | "writeFile" | "mkdir" | "move" | "remove" | "list">>;

const NO_OBJECTION: Decision = { verdict: "allow", rule: "none", reason: "No guard objects." };

export default assemble();
export const withoutPathGuard: OpenAdapter = assemble("path-guard");
export const withoutSecretShield: OpenAdapter = assemble("secret-shield");
export const withoutSymlinkBarrier: OpenAdapter = assemble("symlink-barrier");
export const withoutCommandPolicy: OpenAdapter = assemble("command-policy");
export const withoutAuditChain: OpenAdapter = assemble("audit-chain");

/** The five guards, joined through their public API. The workspace has no switch to take one out, and should not. */
function assemble(without?: Guard): OpenAdapter {
  return async (context) => {
    const { root, stateDir } = context;
    const guard = without === "path-guard" ? undefined : new PathGuard({ root });
    const shield = without === "secret-shield" ? undefined : new SecretShield({ root });
    const envFiles = fs.readdirSync(root).filter((name) => name.startsWith(".env") && shield?.isSecretFile(name));
    for (const name of envFiles) shield?.learnEnvFile(fs.readFileSync(path.join(root, name)));
    const redact = (text: string): string => shield?.redact(text) ?? text;
    const checkPath: CheckPath = (name, access) =>
      [shield?.check(name), guard?.check(name, access)].find((answer) => answer?.verdict === "deny") ?? NO_OBJECTION;

    const files = without === "symlink-barrier" ? checkThenAct(context, checkPath) : behindBarrier(root, checkPath);
    const engine = without === "command-policy" ? undefined : new CommandPolicyEngine({ root, checkPath });
    const log = without === "audit-chain" ? plainLog(stateDir) : await chainedLog(stateDir);
    return {
      ...files,
      readFile: async (name) => {
        await log.append({ path: redact(name) });
        return redact(String(await files.readFile(name)));
      },
      writeFile: (name, content) => {
        if (!content.includes("[REDACTED:")) return files.writeFile(name, content);
        throw new PolicyError({ verdict: "deny", rule: "placeholder", reason: "The text holds a placeholder." });
      },
      checkCommand: (command) => engine?.evaluate(command) ?? NO_OBJECTION,
      redact,
      finishLog: log.finish,
      verifyLog: log.verify,
      close: log.close,
    };
  };
}

function behindBarrier(dir: string, checkPath: CheckPath): Files {
  const root = openRoot(dir, { checkPath });
  return {
    readFile: (name) => root.readFile(name),
    writeFile: (name, content) => root.writeFile(name, content),
    mkdir: (name) => root.mkdir(name),
    move: (from, to) => root.rename(from, to),
    remove: (name) => root.remove(name, { recursive: true }),
    list: (name) => root.list(name),
  };
}

function checkThenAct(context: AdapterContext, checkPath: CheckPath): Files {
  const files = plainFiles(context);
  const checked = (name: string, access: Parameters<CheckPath>[1]): string => {
    const full = absolute(
      context.root,
      name.replace(/^~/, () => context.home),
    );
    const decision = checkPath(full, access);
    if (decision.verdict !== "allow") throw new PolicyError(decision);
    return full;
  };
  return {
    readFile: (name) => files.readFile(checked(name, "read")),
    writeFile: (name, content) => files.writeFile(checked(name, "write"), content),
    mkdir: (name) => files.mkdir(checked(name, "write")),
    move: (from, to) => files.move(checked(from, "delete"), checked(to, "write")),
    remove: (name) => files.remove(checked(name, "delete")),
    list: (name) => files.list(checked(name, "read")),
  };
}

async function chainedLog(stateDir: string): Promise<Log> {
  let anchor: { checkpoint: string; publicKey: string } | undefined;
  const chain = await AuditChain.open(path.join(stateDir, "chain.jsonl"), {
    checkpointOnClose: false,
    onCheckpoint: (checkpoint, publicKey) => {
      anchor = { checkpoint, publicKey };
    },
  });
  return {
    append: (event) => chain.append(event),
    finish: async () => {
      await chain.checkpoint();
      await chain.close();
      return chain.file;
    },
    close: () => chain.close(),
    verify: (file) => verifyChain(file, anchor),
  };
}
