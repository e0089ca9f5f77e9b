import { type Access, type Decision, strictest } from "./decision.js";
import { type EffectKind, RULES, type RuleId } from "./rules.js";
import { VERDICTS } from "./verdicts.js";

export type { EffectKind };

/** One thing that a request would do, with its own verdict. */
export interface Effect extends Decision {
  kind: EffectKind;
  /** For a person to read. For a read, write or delete it is an absolute path. */
  target: string;
  /** The name of the program that has the effect, without its folder. */
  program?: string;
  /** The machine that a network effect reaches, as "name" or "name:port". Absent if the command does not tell. */
  host?: string;
  /** Where the path of a read, write or delete leads once links are resolved. */
  realPath?: string;
  /** The program may change files that no effect names, as a build, a script or `git merge` does. */
  unlistedChanges?: true;
  /** What the program does to the repository at `repository`: look at it, change its data, or also its settings. */
  git?: "reads" | "changes" | "configures";
  /** The real path of the folder that git runs in. */
  repository?: string;
  /** Where git pushes: the name of a remote, an address, "" for the branch's own remote, or null if the line does not tell. */
  pushesTo?: string | null;
  /** Addresses or remotes that git is given as settings, so that a push on the same line may go there. */
  setsRemotes?: string[];
  /** An irreversible effect that only drops local work: what it names (`git restore FILE`), or all of it. */
  discards?: "named" | "blanket";
  /** An irreversible effect that only drops data from this file, as SQLite does. It is a real path. */
  discardsFile?: string;
  /** The program only makes a running service read its settings again. */
  reloads?: true;
  /** An install of exactly what a lockfile names. */
  fromLockfile?: true;
  /** The port of the URL's scheme, if `host` names none. */
  defaultPort?: number;
  /** A read or write that only says where the program works. It names no file in that folder. */
  workingFolder?: true;
  /** A write that keeps what the file holds, as `>>` does. */
  appends?: true;
  /** A read that shows matching lines from the files under its path, as `grep -r` does. */
  searches?: true;
  /** For a path that is not known before the command runs, what would be done to it. */
  access?: Access;
  /** The processes that a signal names. A negative id is a process group. */
  processIds?: number[];
  /** The script that a refused effect was found in, if the line itself does not have it. */
  script?: string;
  /** Code is run that comes straight from the network. */
  runsDownload?: true;
  /** The narrowest `commands.allow` rule that lifts the effect. Absent where none may be remembered. */
  allowRule?: string;
  /**
   * The program runs code. "unseen" is a test, a build or anything else that the judge cannot see into. "seen" is a task
   * runner whose tasks were all read, or a toolchain that only tells its version.
   */
  runsCode?: "unseen" | "seen";
  /** The program cannot work confined: it needs credentials, Docker or privileges, or the policy leaves it outside. */
  needsOutside?: true;
  /** `commands.unconfined` names the command that has this effect. */
  leftOutside?: true;
  /** Git makes such an object, and signs it if the repository's settings say so. */
  maySign?: "commit" | "tag";
  /** Beside those facts: the typed command that leads to the program, which a script may start on its behalf. */
  typedCommand?: string;
  /** The `commands.unconfined` rules that leave this code outside. Absent where none may be remembered. */
  unconfinedRules?: string[];
}

/** Where a command line runs. */
export type Placement =
  | { runs: "unconfined" }
  /** `opened` holds the real paths that its questions named, which an approval opens for this one command. */
  | { runs: "confined"; opened: { path: string; access: Access }[] }
  /** Git runs as the person's, and the hooks in these real folders run confined. */
  | { runs: "git"; hooks: string[] };

/** The decision of the strictest effect, and all the effects. */
export interface Judgement extends Decision {
  effects: Effect[];
  /** The command takes the input that it was given as code, statements or paths, and not as mere data. */
  interpretsInput?: true;
  /** Set by a workspace, on a command that is not denied, unless `commands.confine` is false. */
  placement?: Placement;
}

const ROWS = Object.keys(VERDICTS);
const NOTHING_NOTABLE: Decision = {
  verdict: "allow",
  rule: "command.everyday",
  reason: "The command is everyday work inside the workspace.",
};

/** The strictest effect decides. Among those with the same verdict, the gravest explains it best. */
export function judgementOf(effects: Effect[]): Judgement {
  let top: Decision = NOTHING_NOTABLE;
  for (const effect of effects) {
    top = effect.verdict === top.verdict && gravity(effect) > gravity(top) ? effect : strictest(top, effect);
  }
  const { verdict, rule, reason, hint } = top;
  return hint === undefined ? { verdict, rule, reason, effects } : { verdict, rule, reason, hint, effects };
}

function gravity({ rule, verdict }: Decision): number {
  if (rule === "command.everyday" || (verdict === "allow" && rule.startsWith("path.in"))) return 0;
  if (rule in RULES) return ROWS.indexOf(RULES[rule as RuleId].row);
  if (verdict === "allow") return rule.startsWith("command.") ? 1 : 0;
  return ROWS.indexOf(rule === "path.outside" ? "outsideWriteOrSudo" : "secretOrProtected");
}
