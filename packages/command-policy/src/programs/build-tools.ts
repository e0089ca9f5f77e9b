// Programs that run a project's build, whatever its language.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { readJust, readMake } from "../readers/tasks/task-runners.js";
import { readCmakeTool } from "../readers/wrappers.js";
import { builds } from "./common.js";

const PUBLISHES = "network irreversible";

const languageTool = (flags: BuiltinSpec["flags"] = {}): BuiltinSpec => ({
  does: "writesHere",
  flags: { "-o|--output": "write", "--filter": "text", "--dry-run": "dryRun", ...flags },
  verbs: {
    "add install restore get deps.get update tool": "install",
    "push publish hex.publish hex.retire upload ecto.drop ecto.reset ecto.rollback drop": "irreversible",
  },
});

export const buildTools = (): Family => ({
  "make|gmake": {
    does: "writesHere runsTasks",
    operands: "setting",
    reader: readMake,
    flags: {
      "-C|--directory": "folder",
      "-f|--file|--makefile": "read",
      "-E|--eval": "code",
      "-j|--jobs -l -O|--output-sync": "text attached",
      "-I|--include-dir -o|--old-file -W|--what-if": "mention",
      "-n|--dry-run|--just-print": "dryRun",
      "-s|--silent|--quiet -k|--keep-going -B|--always-make -i -w --no-print-directory": "",
    },
    verbs: { "install uninstall": "install" },
    strict: true,
    examples: { "make install PREFIX=/usr": "path.outside", "make clean": "command.everyday" },
  },
  cmake: {
    reader: readCmakeTool,
    does: "wordFlags readsHere",
    operands: "read",
    flags: {
      "-S": "read",
      "-B --build": "write joined",
      "-G -D": "text joined",
      "-j --target|-t --config --preset": "text",
      "-P": "script",
      "--install": "read install",
      "--prefix": "write",
      "--graphviz --trace-redirect": "write attached",
      "-E": "rest",
    },
    strict: true,
    examples: { "cmake -E copy a.txt ../outside/x": "path.outside", "cmake -B build": "command.everyday" },
  },
  "ctest ninja meson bazel bazelisk scons autoreconf autoconf automake libtoolize xcodebuild gcov lcov genhtml": {
    does: "writesHere",
    flags: { "-C --test-dir": "folder", "-R -E": "text" },
    verbs: { install: "install" },
    strict: true,
    examples: { "ctest -C ../outside/x": "path.outside", ctest: "command.everyday" },
  },
  task: {
    does: "writesHere runsTasks",
    flags: { "-d|--dir": "folder", "-t|--taskfile": "read", "-n|--dry --summary": "dryRun" },
    verbs: { install: "install" },
    strict: true,
    examples: { "task db:drop": "command.irreversible", "task build": "command.everyday" },
  },
  just: {
    does: "writesHere runsTasks",
    operands: "rest",
    reader: readJust,
    flags: {
      "-d|--working-directory": "write",
      "-f|--justfile": "read",
      "--set": "text text",
      "-c|--command": "command",
      "--chooser --shell": "launch",
      "--choose --evaluate -l|--list|--summary|--dump -q|--quiet -v|--verbose -u|--unsorted --yes --unstable": "",
      "-n|--dry-run": "dryRun",
      "-s|--show": "text",
    },
    verbs: { install: "install" },
    strict: true,
    examples: { "just --command rm -rf ../outside": "path.outside", just: "command.everyday" },
  },
  "mvn|mvnw": {
    does: "wordFlags writesHere",
    flags: { "-f|--file -l|--log-file": "write", "-s|--settings": "load", "-pl|--projects -P -T": "text" },
    verbs: {
      "deploy deploy:* release:* flyway:clean liquibase:dropAll": PUBLISHES,
      "dependency:get": "install",
      "exec:exec": "launcher",
    },
    strict: true,
    examples: { "mvn release:perform": "command.irreversible", "mvn test": "command.everyday" },
  },
  "gradle|gradlew sbt ant": {
    does: "writesHere runsTasks",
    flags: {
      "-p|--project-dir": "folder",
      "--tests -x|--exclude-task": "text",
      "-I|--init-script": "script",
      "-m|--dry-run": "dryRun",
    },
    verbs: {
      "publish *:publish publishAll* publishPlugins publishSigned *publish*Repository *publishToSonatype *ToMavenCentral uploadArchives *flywayClean":
        PUBLISHES,
    },
    strict: true,
    examples: { "gradle publish": "command.irreversible", "gradle build": "command.everyday" },
  },
  goreleaser: {
    ...builds,
    flags: { "--snapshot": "dryRun" },
    verbs: { release: "irreversible" },
    strict: true,
    examples: { "goreleaser release": "command.irreversible", "goreleaser release --snapshot": "command.everyday" },
  },
  "swift zig mix dart flutter cabal stack": {
    ...languageTool(),
    strict: true,
    examples: { "mix ecto.rollback --all": "command.irreversible", "flutter clean": "command.everyday" },
  },
  dotnet: {
    ...languageTool({ "-g|--global": "" }),
    subcommands: {
      tool: {
        subcommands: { list: { does: "local" } },
        otherwise: { does: "install", flags: { "-g|--global": "global" } },
      },
      nuget: { verbs: { delete: "irreversible" } },
      ef: { verbs: { "0": "irreversible" } },
    },
    otherwise: {},
    strict: true,
    examples: {
      "dotnet ef database drop -f": "command.irreversible",
      "dotnet test --filter Delete": "command.everyday",
    },
  },
  pod: {
    does: "unknown",
    verbs: { "push deprecate": "irreversible" },
    examples: { "pod trunk push": "command.irreversible", "pod install": "command.unknown" },
  },
});
