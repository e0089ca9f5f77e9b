/** Private to a sandbox, and shared by its commands. */
export const TEMP_FOLDERS: readonly string[] = ["/tmp", "/var/tmp"];

/** Read-only where they exist. /run and /var are not among them, since services listen on sockets there. */
export const SYSTEM_FOLDERS: readonly string[] = [
  "/bin",
  "/etc",
  "/gnu/store",
  "/home/linuxbrew/.linuxbrew",
  "/lib",
  "/lib32",
  "/lib64",
  "/libx32",
  "/nix/store",
  "/opt",
  "/sbin",
  "/usr",
];

/** Under the home folder. Where a tool keeps credentials beside its programs, only the parts without them are named. */
export const HOME_TOOLCHAINS: readonly string[] = [
  ".asdf",
  ".bun",
  ".cache/node/corepack",
  ".config/mise",
  ".cargo/git",
  ".cargo/registry",
  ".local/share/fnm",
  ".local/share/mise",
  ".local/share/pipx/venvs",
  ".local/share/uv/python",
  ".local/share/uv/tools",
  ".m2/repository",
  ".nodenv",
  ".nvm",
  ".pyenv",
  ".rbenv",
  ".rustup",
  ".sdkman/candidates",
  ".tool-versions",
  ".volta",
  "go/pkg/mod",
];

/** Variables that move a toolchain, with the parts of it that hold no credentials. */
export const TOOLCHAIN_VARIABLES: Readonly<Record<string, readonly string[]>> = {
  ASDF_DATA_DIR: ["."],
  BUN_INSTALL: ["."],
  CARGO_HOME: ["bin", "git", "registry"],
  DOTNET_ROOT: ["."],
  FNM_DIR: ["."],
  GOMODCACHE: ["."],
  GOPATH: ["pkg/mod"],
  GOROOT: ["."],
  JAVA_HOME: ["."],
  MISE_DATA_DIR: ["."],
  NODENV_ROOT: ["."],
  NVM_DIR: ["."],
  PYENV_ROOT: ["."],
  RBENV_ROOT: ["."],
  RUSTUP_HOME: ["."],
  SDKMAN_DIR: ["candidates"],
  VOLTA_HOME: ["."],
};

/** The home folder is read-only, so tools are sent to the private /tmp for their caches. */
export const CACHE_VARIABLES: Readonly<Record<string, string>> = {
  BUN_INSTALL_CACHE_DIR: "/tmp/.cache/bun",
  CHROME_CONFIG_HOME: "/tmp/.cache/chrome",
  GRADLE_USER_HOME: "/tmp/.cache/gradle",
  XDG_CACHE_HOME: "/tmp/.cache",
  XDG_STATE_HOME: "/tmp/.cache/state",
  YARN_GLOBAL_FOLDER: "/tmp/.cache/yarn-berry",
  npm_config_cache: "/tmp/.cache/npm",
};

/** Caches under the home folder that are private too, unless the person's own are there to be read. */
export const HOME_CACHES: readonly string[] = [".cargo", ".local/share/pnpm", ".m2", ".nuget", "go"];

/** What the programs in PREFIX/bin need from PREFIX. Not etc or share, where ~/.local and npm keep credentials. */
export const PREFIX_PARTS: readonly string[] = ["include", "lib", "lib64", "libexec", "pyvenv.cfg"];

/** Often only a link on PATH, to an installation elsewhere. */
export const LINKED_PROGRAMS: readonly string[] = ["node", "python", "python3"];
