import { type ProgramSpec, ROLES, TRAITS } from "../model/spec.js";

/**
 * The form of a description, so that an editor can complete it. `programProblem` is what checks one. `self` is the
 * JSON pointer at which the caller places the result.
 */
export function programJsonSchema(self: string): Record<string, unknown> {
  const traits = words(Object.keys(TRAITS));
  const rolesAndTraits = words(Object.keys({ ...ROLES, ...TRAITS }));
  const operands = words(Object.keys(ROLES), "(?:\\.\\.\\.)?");
  const flag = { ...objectWith({ is: rolesAndTraits, operands }), required: ["operands"] };
  const properties: Record<keyof ProgramSpec, object> = {
    does: { ...traits, description: 'Traits, such as "network". They also hold for subcommands.' },
    operands: {
      ...operands,
      description: 'A role for each operand. The last repeats, or the one with "...": "read... write".',
    },
    flags: tableOf(
      { anyOf: [rolesAndTraits, flag] },
      'For each flag, such as "-o|--output", a role for each value that it takes, and traits.',
    ),
    subcommands: tableOf({ $ref: self }, "A description of each subcommand."),
    otherwise: { allOf: [{ $ref: self }], description: "A description of any subcommand that is not listed." },
    verbs: tableOf(traits, 'Traits for leading operands that match a glob, such as "delete-*".'),
    hint: { type: "string", description: "The safe way to do it, shown with a refusal." },
  };
  return objectWith(properties);
}

function words(vocabulary: readonly string[], suffix = ""): object {
  return { type: "string", pattern: `^\\s*(?:(?:${vocabulary.join("|")})${suffix}(?:\\s+|$))*$` };
}

function objectWith(properties: object): Record<string, unknown> {
  return { type: "object", properties, additionalProperties: false };
}

function tableOf(values: object, description: string): object {
  return { type: "object", additionalProperties: values, description };
}
