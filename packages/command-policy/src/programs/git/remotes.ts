// The commands of git that deal with other repositories.
import type { BuiltinSpec, Family } from "../../calls/family.js";
import { readClone, readFetch, readForeach, readNewRemote, readPush, readRemote } from "../../readers/git-remotes.js";
import { changes, destroys } from "./changing.js";
import { looks } from "./reading.js";

const TRANSPORT = {
  "--upload-pack --receive-pack --exec": "launch",
  "--depth --deepen --shallow-since --shallow-exclude -j|--jobs --filter --server-option": "text",
  // Submodules lie on hosts that the command does not name.
  "--recurse-submodules|--recursive": "text attached network",
  "-q|--quiet -v|--verbose --tags --no-tags --progress": "",
};

const configures: BuiltinSpec = { does: "writesHere gitConfigures", operands: "text" };

export const remoteCommands = (): Family => ({
  clone: {
    does: "gitConfigures",
    operands: "text",
    flags: {
      ...TRANSPORT,
      "-u": "launch",
      "--config|-c -b|--branch -o|--origin --revision": "text",
      "--reference --reference-if-able": "read",
      "--bundle-uri": "address network",
      "--template": "read launcher",
      "--separate-git-dir": "write",
      "--bare --mirror --single-branch --sparse -n|--no-checkout": "",
    },
    reader: readClone,
  },
  fetch: {
    does: "writesHere network namesChanges",
    operands: "text",
    flags: { ...TRANSPORT, "-f|--force -p|--prune": "", "--all -m|--multiple": "network", "--dry-run": "dryRun" },
    reader: readFetch,
  },
  pull: { does: "writesHere network", operands: "text", flags: { ...TRANSPORT, "-f|--force": "" }, reader: readFetch },
  "ls-remote": { does: "network gitReads", operands: "text", flags: TRANSPORT, reader: readRemote },
  push: {
    does: "readsHere network",
    operands: "text",
    flags: {
      ...TRANSPORT,
      "--force|-f --force-with-lease --delete|-d --mirror --prune": "irreversible",
      "-n|--dry-run": "dryRun",
      "-u|--set-upstream": "gitConfigures",
      "-o|--push-option --recurse-submodules": "text",
      "--repo": "text network",
    },
    hint: "Push to a new branch, or ask the user.",
    reader: readPush,
  },
  remote: {
    does: "readsHere namesChanges",
    flags: { "-v|--verbose": "" },
    subcommands: {
      "update prune": { does: "network" },
      show: { does: "network gitReads", flags: { "-n": "local" } },
      "get-url": looks,
      add: {
        ...configures,
        flags: { "-f|--fetch": "network", "-t|--track -m|--master": "text" },
        reader: readNewRemote,
      },
      "set-url": { ...configures, reader: readNewRemote },
      "remove|rm rename set-head set-branches": configures,
    },
    otherwise: looks,
  },
  submodule: {
    does: "readsHere",
    flags: { "-q|--quiet --recursive": "" },
    subcommands: {
      add: {
        does: "writesHere network gitConfigures",
        operands: "mention write",
        flags: { "-b|--branch --name --depth": "text" },
      },
      update: { does: "writesHere network gitConfigures", flags: { "--force|-f": "irreversible" } },
      foreach: { operands: "rest", reader: readForeach },
      deinit: { ...configures, flags: { "--force|-f": "irreversible" } },
      "init sync set-url set-branch absorbgitdirs": configures,
      "status summary": looks,
    },
    otherwise: changes,
  },
  lfs: {
    does: "readsHere",
    subcommands: {
      "status ls-files env version": looks,
      "track untrack": { operands: "text" },
      prune: { ...destroys, flags: { "--dry-run": "dryRun" } },
      migrate: { subcommands: { info: { ...looks, does: "local gitReads" } }, otherwise: destroys },
    },
    otherwise: { does: "network" },
  },
  "send-email svn p4 instaweb request-pull subtree": { does: "network" },
  daemon: { does: "network", flags: { "--access-hook": "launch attached", "--pid-file": "write attached" } },
  "credential credential-store credential-cache credential-osxkeychain credential-manager": { does: "credential" },
});
