// The form of an entry of `commands.programs`, spelt out so that an editor can complete and check it.
import { ROLES, TRAITS } from "@asw/command-policy";
import * as z from "zod/mini";

export function programSchema(): z.ZodMiniType {
  const traits = words(TRAITS, "traits");
  const rolesAndTraits = words({ ...ROLES, ...TRAITS }, "roles and traits");
  const operands = words(ROLES, "roles", true);
  const flagNames = z.string().check(z.regex(/^[-+][^\s|]+(?:[\s|]+[-+][^\s|]+)*$/));
  const flag = z.union([rolesAndTraits, z.strictObject({ is: z.optional(rolesAndTraits), operands })], {
    error: ({ input }) => (typeof input === "string" ? undefined : 'expected words, or an object with "operands"'),
  });
  const inner = z.lazy(() => program);
  const program: z.ZodMiniType = z.strictObject({
    does: key(traits, 'Traits, such as "network". They also hold for subcommands.'),
    operands: key(operands, 'A role for each operand. The last repeats, or the one with "...": "read... write".'),
    flags: key(
      z.record(flagNames, flag, {
        error: ({ code }) => (code === "invalid_key" ? 'expected names that start with "-"' : undefined),
      }),
      'For each flag, such as "-o|--output", a role for each value that it takes, and traits.',
    ),
    subcommands: key(z.record(z.string(), inner), "A description of each subcommand."),
    otherwise: key(inner, "A description of any subcommand that is not listed."),
    verbs: key(z.record(z.string(), traits), 'Traits for leading operands that match a glob, such as "delete-*".'),
    hint: key(z.string(), "The safe way to do it, shown with a refusal."),
  });
  return program;
}

function key(type: z.ZodMiniType, description: string): z.ZodMiniType {
  return z.optional(type).register(z.globalRegistry, { description });
}

/** Words from a vocabulary, separated by spaces. */
function words(vocabulary: object, name: string, areOperands = false): z.ZodMiniType {
  const names = Object.keys(vocabulary);
  const word = `(?:${names.join("|")})${areOperands ? "(?:\\.\\.\\.)?" : ""}`;
  const pattern = new RegExp(`^\\s*(?:${word}(?:\\s+|$))${areOperands ? "+" : "*"}$`);
  const error = ({ input }: { input?: unknown }): string =>
    `expected words among the ${name} ${names.join(", ")}, got ${JSON.stringify(input)}`;
  return z.string().check(z.regex(pattern, { error }));
}
