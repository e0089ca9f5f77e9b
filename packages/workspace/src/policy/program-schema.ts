import { programJsonSchema, programProblem } from "@asw/command-policy";
import * as z from "zod/mini";

const PLACE_IN_SCHEMA = "#/properties/commands/properties/programs/additionalProperties";

/** An entry of `commands.programs`. The command policy owns its form, and checks it. */
export function programSchema(): z.ZodMiniType {
  const check = z.superRefine((value: unknown, context) => {
    const message = programProblem(value);
    if (message !== undefined) context.addIssue({ code: "custom", message, input: value });
  });
  return z.unknown().check(check).register(z.globalRegistry, programJsonSchema(PLACE_IN_SCHEMA));
}
