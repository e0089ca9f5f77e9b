import { CommandPolicyEngine } from "@asw/command-policy";
import { messageOf } from "@asw/core/files";
import * as z from "zod/mini";
import english from "zod/v4/locales/en.js";
import { failure } from "../text/errors.js";
import { hostPatternProblem } from "./hosts.js";
import { LOCKABLE } from "./keys.js";
import type { Policy } from "./policy.js";
import { programSchema } from "./program-schema.js";

/** Checks a policy and returns a copy, with no defaults filled in. The error names each key at fault. */
export function parsePolicy(value: unknown, source = "policy"): Policy {
  const result = policySchema().safeParse(value, { error: english().localeError });
  if (result.success) return result.data as Policy;
  throw failure("ERR_INVALID_POLICY", `Invalid ${source}: ${result.error.issues.flatMap(describe).join("; ")}`);
}

/** For editors, by way of the `$schema` key. */
export function policyJsonSchema(): Record<string, unknown> {
  return z.toJSONSchema(policySchema(), { target: "draft-7", io: "input" });
}

/** Built on first use, and with the small build of zod, since a hook checks the layers on every call. */
let schema: z.ZodMiniType | undefined;

function policySchema(): z.ZodMiniType {
  schema ??= section({
    $schema: z.string(),
    preset: described(
      z.enum(["strict", "standard", "permissive"]),
      'How much is allowed unasked. Default: "standard".',
    ),
    paths: section({
      readRoots: list("Further folders that may be read. Relative to the root; ~ is the home folder."),
      writeRoots: list("Further folders that may be read and changed."),
      protect: list("Globs, as in .gitignore, of paths that may be read but not changed.", negationProblem),
      symlinks: described(z.enum(["inside", "deny"]), 'Follow links that stay inside, or none. "deny" under strict.'),
      hardLinks: described(z.enum(["allow", "deny"]), 'Whether a file may have a second name. "deny" under strict.'),
      writable: list("Globs of all that may be changed inside the root. An empty list is read-only.", writableProblem),
    }),
    secrets: section({
      deny: list("Globs of further secret files.", secretGlobProblem),
      allow: list("Globs of files that are no secrets, whatever their name.", secretGlobProblem),
      patterns: list("Regular expressions for further secrets in text.", regexProblem),
      passEnv: list("Secret variables that commands get all the same."),
      passFiles: list("Globs of secret files that a confined program may load, read-only.", secretGlobProblem),
    }),
    commands: section({
      allow: list('Commands that need no approval, by their first words: "terraform plan".', ruleProblem),
      ask: list("Commands that always need approval.", ruleProblem),
      deny: list("Commands that are always refused.", ruleProblem),
      denyPatterns: list("Regular expressions; a command that matches one is refused.", regexProblem),
      programs: described(
        z.record(z.string().check(z.minLength(1)), programSchema()),
        "What further programs do, by name.",
      ),
      confine: described(
        z.literal(["auto", true, false]),
        'Which commands the kernel holds to this policy. "auto", the default: code that cannot be read. true: all, with an empty home and no network unless allowed.',
      ),
      unconfined: list('Commands that "auto" leaves outside, by their first words: "npm run deploy".', ruleProblem),
    }),
    network: section({
      allow: list(
        'Hosts that may be reached without asking: "example.com", "*.example.com" or "localhost:5432".',
        hostPatternProblem,
      ),
      deny: list("Hosts that may never be reached.", hostPatternProblem),
      expose: described(
        z.array(z.int().check(z.gte(1), z.lte(65_535))),
        "Ports of confined servers that this machine may reach.",
      ),
    }),
    undo: section({
      enabled: described(z.boolean(), "Save what each request changes, so that it can be undone. Default: true."),
      maxBytes: described(
        z.int().check(z.positive()),
        "The size of the store, past which old steps go. Default: 2 GiB.",
      ),
      maxFileBytes: described(z.int().check(z.positive()), "The largest file that is saved. Default: 1 GiB."),
      keepDays: described(z.number().check(z.positive()), "How long a step is kept. Default: 14."),
      exclude: list("Globs, as in .gitignore, of paths that are never saved.", negationProblem),
    }),
    locked: described(z.array(z.enum(LOCKABLE)), "In the managed policy only: keys that no other layer may loosen."),
  }).register(z.globalRegistry, { title: "AgentSafeWorkspace policy" });
  return schema;
}

/** Every key is optional. An unknown one is an error, since a misspelt rule would silently not apply. */
function section(shape: Record<string, z.ZodMiniType>): z.ZodMiniType {
  const known = `unknown key, expected one of ${Object.keys(shape).join(", ")}`;
  return z.partial(
    z.strictObject(shape, { error: (issue) => (issue.code === "unrecognized_keys" ? known : undefined) }),
  );
}

function list(description: string, problemOf: (item: string) => string | undefined = () => undefined): z.ZodMiniType {
  return described(z.array(checked(z.string(), (item) => textProblem(item) ?? problemOf(item))), description);
}

function described(type: z.ZodMiniType, description: string): z.ZodMiniType {
  return type.register(z.globalRegistry, { description });
}

function checked<T>(type: z.ZodMiniType<T>, problemOf: (value: T) => string | undefined): z.ZodMiniType {
  return type.check(
    z.superRefine((value, context) => {
      const message = problemOf(value);
      if (message) context.addIssue({ code: "custom", message });
    }),
  );
}

function textProblem(text: string): string | undefined {
  if (text.trim() === "") return "expected some text, got an empty string";
  return text.includes("\0") ? "expected no NUL character" : undefined;
}

function negationProblem(glob: string): string | undefined {
  return glob.startsWith("!") ? 'expected a glob without a leading "!"' : undefined;
}

function secretGlobProblem(glob: string): string | undefined {
  return glob === "/" ? 'expected a file or a folder, got "/"; "./" is the whole root' : negationProblem(glob);
}

function writableProblem(glob: string): string | undefined {
  const leavesRoot = glob.startsWith("~/") || glob.split("/").includes("..");
  return leavesRoot ? "expected a glob inside the root; paths.writeRoots is for other folders" : negationProblem(glob);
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
