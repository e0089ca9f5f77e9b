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

/** What the programs in PREFIX/bin need from PREFIX. Not etc or share, where ~/.local and npm keep credentials. */
export const PREFIX_PARTS: readonly string[] = ["include", "lib", "lib64", "libexec", "pyvenv.cfg"];

/** Often only a link on PATH, to an installation elsewhere. */
export const LINKED_PROGRAMS: readonly string[] = ["node", "python", "python3"];
