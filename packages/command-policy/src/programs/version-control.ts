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
  },
  svn: {
    does: "unknown anyVerb",
    flags: { "-m|--message": "text" },
    subcommands: { "revert del": { does: "irreversible" } },
    otherwise: {},
  },
  jj: { does: "unknown anyVerb", flags: { "-m|--message": "text" }, verbs: { abandon: "irreversible" } },
  bfg: { does: "unknown irreversible" },
});
