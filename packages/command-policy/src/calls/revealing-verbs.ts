// Words that say that a program prints a stored secret, for programs whose subcommands are not all listed.
import { wordSet } from "@asw/core";
import { leadingOperands } from "./arguments.js";
import { partsOf } from "./destroying-verbs.js";
import type { ProgramCall } from "./program-call.js";

const SECRETS = wordSet("secret secrets password passwords");
const REVEALS = wordSet("get show read view reveal access export download decrypt print");
/** With one of these, it is about the secret and not its value. */
const ONLY_DESCRIBES = wordSet(`list ls describe metadata names policy iam acl acls deleted rotation scopes
  set put add create update`);
const VERB_POSITIONS = 5;

/** The verb, as in `secrets versions access` or `get-secret`. */
export function revealingVerb({ args }: ProgramCall): string | undefined {
  const values = new Set(args.flags.map(({ maybeValue }) => maybeValue));
  const words = [...args.subcommands, ...leadingOperands(args, VERB_POSITIONS)].filter(
    (word) => /^[a-z][\w:-]*$/i.test(word) && !values.has(word),
  );
  const parts = words.flatMap(partsOf);
  const noun = parts.findIndex((part) => SECRETS.has(part));
  // Only in one word does the verb come first. In `get secrets` the noun is a kind of thing to list.
  const verb = words.find((word) => {
    const own = partsOf(word);
    return own.some(
      (part) => REVEALS.has(part) && (parts.indexOf(part) > noun || own.some((each) => SECRETS.has(each))),
    );
  });
  return noun < 0 || parts.some((part) => ONLY_DESCRIBES.has(part)) ? undefined : verb;
}
