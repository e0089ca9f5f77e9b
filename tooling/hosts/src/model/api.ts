export interface ToolCall {
  id: string;
  name: string;
  /** A string is the input of a free-form tool. */
  input: object | string;
  namespace?: string;
}

export interface ModelRequest {
  /** The user's messages, as JSON. */
  prompts: string;
  tools: string[];
  /** The tool results so far, by call id. */
  results: [id: string, result: unknown][];
}

/** One vendor's wire format. */
export interface ModelApi {
  path: RegExp;
  read(body: string): ModelRequest;
  /** Makes the call, or without one ends the turn. A list is sent as server-sent events. */
  reply(call: ToolCall | undefined, request: { body: string; url: string; id: string }): object | object[];
}
