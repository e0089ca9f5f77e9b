import type { Family } from "../../calls/family.js";
import { readGitOptions } from "../../readers/git-config.js";
import { changingCommands } from "./changing.js";
import { readingCommands } from "./reading.js";
import { remoteCommands } from "./remotes.js";

export const git = (): Family => ({
  git: {
    does: "flagsFirst",
    flags: {
      "-C --work-tree": "folder",
      "-c --config-env --git-dir --namespace --attr-source": "text",
      "--exec-path": "text attached launcher",
      "-p|--paginate -P|--no-pager --bare --no-optional-locks --no-replace-objects --literal-pathspecs": "",
    },
    reader: readGitOptions,
    subcommands: { ...readingCommands(), ...changingCommands(), ...remoteCommands() },
    strict: true,
    examples: {
      "git checkout master -- src": "command.irreversible",
      "git restore --staged a.txt": "command.everyday",
    },
  },
});
