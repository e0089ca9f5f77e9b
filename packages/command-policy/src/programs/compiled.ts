// The tools of Go, Rust, Java, C and their neighbours.
import type { Family } from "../calls/family.js";
import { analyseUnknownWords } from "../calls/launch.js";
import { readSourceOrAddress } from "../readers/interpreters.js";
import { builds, installs, publishes } from "./common.js";

const CLASS_PATH = { "-cp|-classpath|--class-path -p|--module-path --release -source -target -encoding": "text" };

export const compiled = (): Family => ({
  go: {
    does: "wordFlags",
    flags: {
      "-C": "folder",
      "-o -coverprofile -cpuprofile -memprofile -blockprofile -mutexprofile -trace -outputdir -pkgdir": "write",
      "-run -bench -skip -tags -ldflags -gcflags -timeout -count": "text",
      "-exec -toolexec -vettool": "launch",
      "-v -race -cover -short -x": "",
    },
    subcommands: {
      list: { does: "readsHere printsPaths", operands: "text" },
      "fmt fix": { does: "writesHere", operands: "write", flags: { "-modcache": "install" } },
      "build test vet generate clean work": {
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
    strict: true,
    examples: { "go test -o=../outside/x -c": "path.outside", "go test -run /Delete ./...": "command.everyday" },
  },
  "gofmt goimports gofumpt": {
    operands: "search",
    flags: { "-w": { operands: "write" }, "-r": "text" },
    strict: true,
    examples: { "gofmt -w ../outside": "path.outside", "gofmt a.txt": "command.everyday" },
  },
  "golangci-lint staticcheck golint gotestsum mockgen protoc buf antlr4": {
    does: "writesHere",
    flags: { "-o": "write" },
    strict: true,
    examples: { "golangci-lint -o ../outside/x": "path.outside", "golangci-lint run": "command.everyday" },
  },

  cargo: {
    flags: {
      "+*": "",
      "-C": "folder",
      "--manifest-path": "write",
      "--target-dir --out-dir|--artifact-dir": "write",
      "-p|--package --features|-F --target --bin --test --example --profile -j": "text",
      "--config": "text launcher",
      "--release --workspace --all --all-targets --all-features --lib -q|--quiet -v|--verbose": "",
    },
    subcommands: {
      "build|b check|c test|t run|r bench clippy doc|d clean fix tree metadata nextest expand package locate-project pkgid llvm-cov tarpaulin miri machete insta":
        builds,
      fmt: { does: "writesHere", operands: "write", flags: { "--check": { operands: "read" } } },
      watch: { does: "unknown", operands: "command", flags: { "-s|--shell": "shell", "-x|--exec -w|--watch": "text" } },
      "new init": { does: "orHere", operands: "write", flags: { "--name --edition --vcs": "text", "--bin": "" } },
      "version help": { operands: "text" },
      "add remove|rm update generate-lockfile": installs,
      fetch: { ...installs, flags: { "--locked --frozen": "fromLockfile" } },
      vendor: { ...installs, operands: "write" },
      "install uninstall": {
        ...installs,
        flags: { "--list": "local", "--root": "write", "--git --index": "address", "--path": "read" },
      },
      "search audit deny outdated info login": { does: "network" },
      "publish yank": { ...publishes, flags: { "--dry-run|-n": "dryRun" } },
      owner: { does: "network", flags: { "-a|--add -r|--remove": "text irreversible" } },
      release: { does: "unknown", flags: { "-x|--execute": "irreversible" } },
    },
    strict: true,
    examples: { "cargo yank --version 1.0.0": "command.irreversible", "cargo install --list": "command.local" },
  },
  "rustc rustdoc": {
    operands: "read",
    flags: { "-o --out-dir": "write", "--edition --explain --print -C -L -l --cfg": "text" },
    strict: true,
    examples: { "rustc --emit=link=../outside/x a.rs": "path.outside", "rustc --print sysroot": "command.everyday" },
  },
  rustfmt: {
    operands: "write",
    flags: { "--check": { operands: "read" }, "--edition": "text" },
    strict: true,
    examples: { "rustfmt ../outside/x": "path.outside", "rustfmt a.txt": "command.everyday" },
  },
  rustup: {
    flags: { "+*": "" },
    subcommands: {
      "show which": {},
      default: {
        ...installs,
        reader: (call) => ({ isLocal: call.operands.length === 0 }),
      },
      self: { ...installs, verbs: { uninstall: "system" } },
      run: { operands: "text command" },
      "toolchain target component": { subcommands: { list: {} }, otherwise: installs },
    },
    otherwise: installs,
    strict: true,
    examples: { "rustup run stable reboot": "command.harm", "rustup toolchain list": "command.everyday" },
  },

  java: {
    does: "wordFlags readsHere",
    operands: "script",
    flags: { ...CLASS_PATH, "-javaagent -agentlib -agentpath": "launcher" },
    // A jar is more often someone's tool than the project's own code.
    reader: (call) => {
      if (call.words.includes("-jar")) analyseUnknownWords(call, ["java:jar", ...call.args.rest]);
    },
    strict: true,
    examples: {
      "java -jar admin.jar drop-database": "command.irreversible",
      "java -jar app.jar --server.port=80": "command.script",
    },
  },
  "javac javadoc javap kotlinc scalac": {
    does: "wordFlags",
    operands: "read",
    flags: { ...CLASS_PATH, "-d": "write" },
    strict: true,
    examples: { "javac -d ../outside A.java": "path.outside", "javac a.txt": "command.everyday" },
  },

  "cc gcc g++ c++ clang clang++ gfortran nvcc tcc as nasm ld cpp": {
    does: "wordFlags",
    operands: "read",
    flags: {
      "-o": "write joined",
      "-MF": "write",
      "-c -g -S -E -w -Wall -Wextra -Werror -O0 -O1 -O2 -O3 -MD -MMD -shared -static -fPIC -pthread": "",
      "-I -L -D -U": "text joined",
      "-l -x -isystem -MT -framework -arch -target": "text",
      "-include": "read",
      "-wrapper": "text launcher",
      "-fplugin -specs": "launcher",
      "-B": "text joined launcher",
    },
    reader: (call) => {
      for (const word of call.words) call.use(/^-(?:MF|Wl,-(?:o|Map)[,=])([^,]+)/.exec(word)?.[1] ?? "", "write");
    },
    strict: true,
    examples: { "gcc a.c -o ../outside/x": "path.outside", "gcc -I/usr/include a.c": "command.everyday" },
  },
  "bison flex yacc lex m4 swig": {
    operands: "read",
    flags: { "-o|--output": "write" },
    strict: true,
    examples: { "bison ../outside/x": "path.outside", "bison a.txt": "command.everyday" },
  },
  "clang-format": {
    operands: "read",
    flags: { "-i": { operands: "write" } },
    does: "wordFlags",
    strict: true,
    examples: { "clang-format ../outside/x": "path.outside", "clang-format a.txt": "command.everyday" },
  },
  "clang-tidy": {
    does: "wordFlags",
    operands: "read",
    flags: { "--fix --fix-errors": { operands: "write" } },
    strict: true,
    examples: { "clang-tidy --fix ../outside/a.c": "path.outside", "clang-tidy a.txt": "command.everyday" },
  },
  cppcheck: {
    operands: "read",
    strict: true,
    examples: { "cppcheck ../outside/x": "path.outside", "cppcheck a.txt": "command.everyday" },
  },
  "nm objdump readelf size addr2line otool": {
    does: "namesChanges",
    operands: "read",
    strict: true,
    examples: { "nm ../outside/x": "path.outside", "otool -L build/out.js": "command.everyday" },
  },
  "ldd c++filt": { operands: "mention", strict: true, examples: { "ldd a.out": "command.everyday" } },
  "pkg-config llvm-config python3-config pg_config sdl2-config": {
    does: "printsNumber namesChanges",
    operands: "text",
    strict: true,
    examples: { "pkg-config --cflags x": "command.everyday" },
  },
  "strip ranlib objcopy": {
    operands: "write",
    strict: true,
    examples: { "strip ../outside/x": "path.outside", "strip a.txt": "command.everyday" },
  },
  ar: {
    operands: "text write read",
    strict: true,
    examples: { "ar x ../outside/x": "path.outside", "ar x a.txt": "command.everyday" },
  },
  "gdb lldb": {
    does: "wordFlags unknown",
    flags: { "-p|--pid": "text signal", "--args": "command", "-ex|--eval-command -iex -o": "text" },
    reader: (call) => {
      for (const command of call.values("-ex", "-iex", "-o"))
        call.analyseShell(/^\s*(?:!|(?:platform )?shell\s)(.*)/s.exec(command)?.[1] ?? "");
    },
    strict: true,
    examples: { "gdb -ex 'shell reboot'": "command.harm", "gdb a.out": "command.unknown" },
  },
});
