// The tools of Go, Rust, Java, C and their neighbours.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { readSourceOrAddress } from "../readers/interpreters.js";
import { readCmakeTool } from "../readers/wrappers.js";

const builds: BuiltinSpec = { does: "writesHere" };
const installs: BuiltinSpec = { does: "install" };
const publishes: BuiltinSpec = { does: "network irreversible", flags: { "--dry-run": "dryRun" } };
const CLASS_PATH = { "-cp|-classpath|--class-path -p|--module-path --release -source -target -encoding": "text" };

export const compiled = (): Family => ({
  go: {
    does: "wordFlags",
    flags: {
      "-C": "folder",
      "-o -coverprofile -cpuprofile -memprofile -trace": "write",
      "-run -bench -skip -tags -ldflags -gcflags -timeout -count": "text",
      "-exec -toolexec -vettool": "launch",
    },
    subcommands: {
      list: { does: "readsHere printsPaths", operands: "text" },
      "build test vet fmt fix generate clean work": {
        does: "writesHere",
        operands: "search",
        flags: { "-modcache": "install" },
      },
      run: { does: "readsHere", operands: "rest", reader: readSourceOrAddress },
      "version doc help": { operands: "text" },
      env: { operands: "text", flags: { "-w -u": "system" } },
      tool: builds,
      "get install": installs,
      mod: { subcommands: { "download tidy vendor": installs }, otherwise: builds },
    },
  },
  "gofmt goimports gofumpt": { operands: "search", flags: { "-w": { operands: "write" }, "-r": "text" } },
  "golangci-lint staticcheck golint gotestsum mockgen protoc buf antlr4": {
    does: "writesHere",
    flags: { "-o": "write" },
  },

  cargo: {
    flags: {
      "+stable +nightly +beta": "",
      "-C": "folder",
      "--manifest-path": "write",
      "--target-dir": "write",
      "-p|--package --features|-F --target --bin --test --example --profile -j": "text",
      "--config": "text launcher",
    },
    subcommands: {
      "build|b check|c test|t run|r bench clippy fmt doc|d clean fix tree metadata nextest expand package locate-project pkgid llvm-cov tarpaulin miri machete insta":
        builds,
      "new init": { does: "orHere", operands: "write", flags: { "--name --edition --vcs": "text" } },
      "version help": { operands: "text" },
      "add remove|rm update fetch vendor install uninstall generate-lockfile": installs,
      "search audit deny outdated info login": { does: "network" },
      "publish yank owner": publishes,
    },
  },
  "rustc rustdoc": {
    operands: "read",
    flags: { "-o --out-dir": "write", "--edition --explain --print -C -L -l --cfg": "text" },
  },
  rustfmt: { operands: "write", flags: { "--check": { operands: "read" }, "--edition": "text" } },
  rustup: {
    subcommands: {
      "show which": {},
      run: { operands: "text command" },
      "toolchain target component": { subcommands: { list: {} }, otherwise: installs },
    },
    otherwise: installs,
  },

  java: {
    does: "wordFlags readsHere",
    operands: "script",
    flags: { ...CLASS_PATH, "-javaagent -agentlib -agentpath": "launcher" },
  },
  "javac javadoc javap kotlinc scalac": {
    does: "wordFlags",
    operands: "read",
    flags: { ...CLASS_PATH, "-d": "write" },
  },
  "mvn|mvnw": {
    does: "wordFlags writesHere",
    flags: { "-f|--file": "write", "-s|--settings": "load", "-pl|--projects -P -T": "text" },
    verbs: {
      "deploy deploy:* release:*": "network irreversible",
      "dependency:get": "install",
      "exec:exec": "launcher",
    },
  },
  "gradle|gradlew sbt ant": {
    does: "writesHere",
    flags: {
      "-p|--project-dir": "folder",
      "--tests -x|--exclude-task": "text",
      "-I|--init-script": "script",
      "-m|--dry-run": "dryRun",
    },
    verbs: {
      "publish *:publish publishAll* publishPlugins publishToSonatype publishToMavenCentral uploadArchives":
        "network irreversible",
    },
  },

  "cc gcc g++ c++ clang clang++ gfortran nvcc tcc as nasm ld cpp": {
    does: "wordFlags",
    operands: "read",
    flags: {
      "-o": "write joined",
      "-MF": "write",
      "-I -L -l -D -U -x -isystem -MT -framework -arch -target": "text",
      "-include": "read",
      "-wrapper": "text launcher",
      "-fplugin -specs": "launcher",
      "-B": "text joined launcher",
    },
  },
  "make|gmake": {
    does: "writesHere",
    operands: "setting",
    flags: {
      "-C|--directory": "folder",
      "-f|--file|--makefile": "script",
      "-E|--eval": "code",
      "-j -l": "text attached",
      "-n|--dry-run|--just-print": "dryRun",
    },
    verbs: { "install uninstall": "install" },
  },
  cmake: {
    reader: readCmakeTool,
    does: "wordFlags readsHere",
    operands: "read",
    flags: {
      "-S": "read",
      "-B --build": "write joined",
      "-G -D -j --target|-t --config --preset": "text",
      "-P": "script",
      "--install": "read install",
      "--prefix": "write",
      "-E": "rest",
    },
  },
  "ctest ninja meson bazel bazelisk scons just task autoreconf autoconf automake libtoolize xcodebuild gcov lcov genhtml":
    {
      does: "writesHere",
      flags: { "-C --test-dir": "folder", "-R -E": "text" },
      verbs: { install: "install" },
    },
  "bison flex yacc lex m4 swig": { operands: "read", flags: { "-o|--output": "write" } },
  goreleaser: { ...builds, flags: { "--snapshot": "dryRun" }, verbs: { release: "irreversible" } },
  "clang-format": { operands: "read", flags: { "-i": { operands: "write" } }, does: "wordFlags" },
  "clang-tidy cppcheck nm objdump readelf size addr2line otool": { operands: "read" },
  "ldd c++filt": { operands: "mention" },
  "pkg-config llvm-config python3-config pg_config sdl2-config": { does: "printsNumber", operands: "text" },
  "strip ranlib objcopy": { operands: "write" },
  ar: { operands: "text write read" },
  "gdb lldb": { does: "wordFlags unknown", flags: { "-p|--pid": "text signal", "--args": "command" } },
  "dotnet swift zig mix dart flutter cabal stack": {
    does: "writesHere",
    flags: { "-o|--output": "write", "--filter": "text" },
    verbs: {
      "add install restore get deps.get update tool": "install",
      "push hex.publish upload ecto.drop ecto.reset drop": "irreversible",
    },
  },
});
