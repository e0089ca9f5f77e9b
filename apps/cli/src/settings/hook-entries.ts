import { isDeepStrictEqual } from "node:util";
import { append, type JsonPath, remove, setKey, valueAt } from "./json-text.js";

/** How our hook stands in a JSON file of a host. */
export interface HookFormat {
  isOurs(command: string): boolean;
  /** What to add under `hooks`, by event. */
  entries: Record<string, object>;
  /** Top-level keys that the host requires. */
  required?: Record<string, unknown>;
}

export interface Entry {
  /** From `hooks` down to the object that holds the command. */
  path: JsonPath;
  command: string;
}

/** The settings with our hook in them exactly once for each event. */
export function addHook(text: string, format: HookFormat): string {
  const wanted = Object.entries(format.entries);
  const present = ourEntries(text, format).map(({ path }) => [path[1], valueAt(text, path.slice(0, 3))]);
  if (present.length === wanted.length && isDeepStrictEqual(Object.fromEntries(present), Object.fromEntries(wanted)))
    return text;

  let result = removeHook(text, format);
  for (const [key, value] of Object.entries({ ...format.required, hooks: {} })) {
    if (valueAt(result, [key]) === undefined) result = setKey(result, [key], value);
  }
  for (const [event, entry] of wanted) {
    const path = ["hooks", event];
    const list = valueAt(result, path);
    if (list !== undefined && !Array.isArray(list)) throw new Error(`"hooks.${event}" is not a list`);
    result = list ? append(result, path, entry) : setKey(result, path, [entry]);
  }
  return result;
}

/** The settings without our hook, and without the lists and objects that held nothing else. */
export function removeHook(text: string, format: HookFormat): string {
  // From the end, so that the paths still to come stay right.
  return ourEntries(text, format).reduceRight(
    (result, { path }) => remove(result, outermostOwn(result, path, format)),
    text,
  );
}

export function ourEntries(text: string, format: HookFormat): Entry[] {
  const hooks = valueAt(text, ["hooks"]);
  if (hooks === undefined) return [];
  if (typeof hooks !== "object" || hooks === null || Array.isArray(hooks)) throw new Error('"hooks" is not an object');
  return Object.entries(hooks)
    .flatMap(([event, list]) => commandsIn(list, ["hooks", event]))
    .filter(({ command }) => format.isOurs(command));
}

/** Cursor and Copilot list commands directly. The other hosts list groups, which list commands. */
function commandsIn(list: unknown, path: JsonPath): Entry[] {
  if (!Array.isArray(list)) return [];
  return list.flatMap((item: Record<string, unknown> | null, index) => {
    const command = item?.command ?? item?.bash ?? item?.powershell;
    return typeof command === "string"
      ? [{ path: [...path, index], command }]
      : commandsIn(item?.hooks, [...path, index, "hooks"]);
  });
}

/** The outermost member around `path` that holds nothing else. */
function outermostOwn(text: string, path: JsonPath, format: HookFormat): JsonPath {
  const parent = path.slice(0, -1);
  // A group without its list of commands is nothing, but a host with required keys requires `hooks` too.
  if (path.length === 4) return outermostOwn(text, parent, format);
  if (parent.length === 0 || (parent.length === 1 && format.required)) return path;
  return Object.keys(valueAt(text, parent) ?? {}).length === 1 ? outermostOwn(text, parent, format) : path;
}
