// Version control other than git. These are unknown programs, of which we know what loses work.
import type { Family } from "../calls/family.js";

export const versionControl = (): Family => ({
  "hg sl": {
    does: "unknown anyVerb",
    flags: { "-m|--message -r|--rev": "text", "-R|--repository --cwd": "folder" },
    subcommands: {
      "revert purge|clean strip rollback": { does: "irreversible", flags: { "-n|--dry-run -p|--print": "dryRun" } },
      "update|up|checkout|co|goto": { flags: { "-C|--clean": "irreversible" } },
      push: { does: "network", flags: { "-f|--force": "irreversible" } },
    },
    otherwise: {},
    examples: { "hg revert --all --no-backup": "command.irreversible", "hg update": "command.unknown" },
  },
  svn: {
    does: "unknown anyVerb",
    flags: { "-m|--message": "text" },
    subcommands: { "revert del": { does: "irreversible" } },
    otherwise: {},
    examples: { "svn revert -R .": "command.irreversible", "svn status": "command.unknown" },
  },
  jj: {
    does: "unknown anyVerb",
    flags: { "-m|--message": "text" },
    verbs: { abandon: "irreversible" },
    examples: { "jj abandon": "command.irreversible", "jj log": "command.unknown" },
  },
  bfg: { does: "unknown irreversible", examples: { bfg: "command.irreversible" } },
});
