import { CommandPolicyEngine } from "@asw/command-policy";
import { programProblem } from "@asw/command-policy/internal";
import * as z from "zod";
import { failure, messageOf } from "../errors.js";
import type { Policy } from "./policy.js";

/** Checks a policy and returns a copy, with no defaults filled in. The error names each key at fault. */
export function parsePolicy(value: unknown, source = "policy"): Policy {
  const result = policySchema().safeParse(value);
  if (result.success) return result.data as Policy;
  throw failure("ERR_INVALID_POLICY", `Invalid ${source}: ${result.error.issues.flatMap(describe).join("; ")}`);
}

/** For editors, by way of the `$schema` key. */
export function policyJsonSchema(): Record<string, unknown> {
  return z.toJSONSchema(policySchema(), { target: "draft-7", io: "input" });
}

let schema: z.ZodType | undefined;

function policySchema(): z.ZodType {
  schema ??= section({
    $schema: z.string(),
    preset: z.enum(["strict", "standard", "permissive"]).describe('How much is allowed unasked. Default: "standard".'),
    paths: section({
      readRoots: list("Further folders that may be read. Relative to the root; ~ is the home folder."),
      writeRoots: list("Further folders that may be read and changed."),
      protect: list("Globs, as in .gitignore, of paths that may be read but not changed.", negationProblem),
      symlinks: z.enum(["inside", "deny"]).describe('Follow links that stay inside, or none. "deny" under strict.'),
      hardLinks: z.enum(["allow", "deny"]).describe('Whether a file may have a second name. "deny" under strict.'),
      writable: list("Globs of all that may be changed inside the root. An empty list is read-only.", negationProblem),
    }),
    secrets: section({
      deny: list("Globs of further secret files.", negationProblem),
      allow: list("Globs of files that are no secrets, whatever their name.", negationProblem),
      patterns: list("Regular expressions for further secrets in text.", regexProblem),
      passEnv: list("Secret variables that commands get all the same."),
      passFiles: list("Globs of secret files that a confined program may load, read-only.", negationProblem),
    }),
    commands: section({
      allow: list('Commands that need no approval, by their first words: "terraform plan".', ruleProblem),
      ask: list("Commands that always need approval.", ruleProblem),
      deny: list("Commands that are always refused.", ruleProblem),
      denyPatterns: list("Regular expressions; a command that matches one is refused.", regexProblem),
      programs: z
        .record(
          z.string().min(1),
          checked(z.unknown(), (spec) => programProblem(spec)),
        )
        .describe("What further programs do, by name."),
      confine: z.boolean().describe("Run commands under bubblewrap, held to this policy by the kernel."),
    }),
    network: section({
      allow: list('Hosts that may be reached without asking: "example.com", "*.example.com" or "localhost:5432".'),
      deny: list("Hosts that may never be reached."),
      expose: z.array(z.int().min(1).max(65_535)).describe("Ports of confined servers that this machine may reach."),
    }),
    undo: section({
      enabled: z.boolean().describe("Save what each request changes, so that it can be undone. Default: false."),
      maxBytes: z.int().positive().describe("The size of the store, past which old steps go. Default: 2 GiB."),
      maxFileBytes: z.int().positive().describe("The largest file that is saved. Default: 50 MiB."),
      keepDays: z.number().positive().describe("How long a step is kept. Default: 14."),
      exclude: list("Globs, as in .gitignore, of paths that are never saved.", negationProblem),
    }),
  }).meta({ title: "AgentSafeWorkspace policy" });
  return schema;
}

/** Every key is optional. An unknown one is an error, since a misspelt rule would silently not apply. */
function section(shape: Record<string, z.ZodType>): z.ZodType {
  const known = `unknown key, expected one of ${Object.keys(shape).join(", ")}`;
  return z
    .strictObject(shape, { error: (issue) => (issue.code === "unrecognized_keys" ? known : undefined) })
    .partial();
}

function list(description: string, problemOf: (item: string) => string | undefined = () => undefined): z.ZodType {
  return z.array(checked(z.string(), (item) => textProblem(item) ?? problemOf(item))).describe(description);
}

function checked<T>(type: z.ZodType<T>, problemOf: (value: T) => string | undefined): z.ZodType {
  return type.superRefine((value, context) => {
    const message = problemOf(value);
    if (message) context.addIssue({ code: "custom", message });
  });
}

function textProblem(text: string): string | undefined {
  if (text.trim() === "") return "expected some text, got an empty string";
  return text.includes("\0") ? "expected no NUL character" : undefined;
}

function negationProblem(glob: string): string | undefined {
  return glob.startsWith("!") ? 'expected a glob without a leading "!"' : undefined;
}

function regexProblem(source: string): string | undefined {
  return errorOf(() => new RegExp(source));
}

function ruleProblem(rule: string): string | undefined {
  // Pasted from a web page, it would look right and never match.
  if (/[^\S \t\r\n]|\u200b/.test(rule))
    return "expected plain spaces between the words, got a no-break or other special space";
  return errorOf(() => new CommandPolicyEngine({ root: "/", allow: [rule] }))?.replace("allow[0]: ", "");
}

function errorOf(attempt: () => unknown): string | undefined {
  try {
    attempt();
    return undefined;
  } catch (error) {
    return messageOf(error);
  }
}

function describe(issue: z.core.$ZodIssue): string[] {
  const paths = issue.code === "unrecognized_keys" ? issue.keys.map((key) => [...issue.path, key]) : [issue.path];
  const problem = issue.message.replace(/^Invalid (?:input|option): /, "");
  return paths.map((path) => (path.length === 0 ? problem : `${z.core.toDotPath(path)}: ${problem}`));
}
