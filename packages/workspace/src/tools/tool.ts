import { z } from "zod";
import type { Judgement } from "../judge/requests.js";
import { invalidArgument } from "../text/errors.js";

/** A file's bytes in base64, as a content block of MCP. */
export type MediaContent =
  | { type: "image" | "audio"; data: string; mimeType: string }
  | { type: "resource"; resource: { uri: string; mimeType: string; blob: string } };

export interface ToolOptions {
  signal?: AbortSignal;
  /** Gets a command's redacted output while the tool is still running. */
  onOutput?: (text: string) => void;
}

/** The most text that a tool gives of one file, one stream or one search. More would crowd a model's context. */
export const MAX_RESULT_LENGTH = 100_000;

export interface AgentTool {
  name: string;
  description: string;
  inputSchema: z.ZodObject;
  /** What the tool may do, in the words of MCP. */
  annotations: { readOnlyHint: boolean; openWorldHint: boolean; destructiveHint?: boolean; idempotentHint?: boolean };
  /** Checks its input itself. Gives text, but for `read_media_file`. What it throws is worded for the model. */
  handler: (input: unknown, options?: ToolOptions) => Promise<string | MediaContent>;
  /** What would be decided on the changes and commands of a call. Changes nothing. */
  check: (input: unknown) => Promise<Judgement[]>;
}

interface Definition<Shape extends z.ZodRawShape> extends Pick<AgentTool, "name" | "description"> {
  input: Shape;
  /** Leave it out for a tool that only looks. */
  changes?: Partial<AgentTool["annotations"]>;
  foresee?: (input: z.output<z.ZodObject<Shape>>) => Judgement[] | Promise<Judgement[]>;
  run: (input: z.output<z.ZodObject<Shape>>, options: ToolOptions) => Promise<string | MediaContent>;
}

export function defineTool<Shape extends z.ZodRawShape>(definition: Definition<Shape>): AgentTool {
  const { name, description, changes, foresee, run } = definition;
  const inputSchema = z.object(definition.input);
  const parse = (input: unknown): z.output<typeof inputSchema> => {
    const parsed = inputSchema.safeParse(withoutNulls(input ?? {}));
    if (!parsed.success) throw invalidArgument(`Invalid input for ${name}:\n${z.prettifyError(parsed.error)}`);
    return parsed.data;
  };
  return {
    name,
    description,
    inputSchema,
    annotations: { readOnlyHint: !changes, openWorldHint: false, ...changes },
    handler: async (input, options) => {
      options?.signal?.throwIfAborted();
      return run(parse(input), { signal: options?.signal, onOutput: options?.onOutput });
    },
    check: async (input) => foresee?.(parse(input)) ?? [],
  };
}

/** A model that must fill in every field sends null for those it does not want. */
function withoutNulls(input: unknown): unknown {
  if (typeof input !== "object" || Array.isArray(input)) return input;
  return Object.fromEntries(Object.entries(input as object).filter(([, value]) => value !== null));
}
