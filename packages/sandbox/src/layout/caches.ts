/** A tool's downloads and build results, which it cannot work without writing to. */
export interface ToolCache {
  /** A folder that is missing is made for a line that runs one of these programs, or in a project with one of these files. */
  signs: string;
  /** Each starts with "~", or with a variable from `BASES`. */
  folders: string;
  /** Files that it locks or updates. */
  files?: string;
}

export const TOOL_CACHES: readonly ToolCache[] = [
  { signs: "*", folders: "XDG_CACHE_HOME" },
  { signs: "npm npx node package.json", folders: "npm_config_cache" },
  { signs: "pnpm pnpx pnpm-lock.yaml", folders: "PNPM_HOME/store XDG_STATE_HOME/pnpm" },
  { signs: "yarn yarn.lock", folders: "~/.yarn/berry" },
  { signs: "bun bunx bun.lock bun.lockb", folders: "BUN_INSTALL/install/cache" },
  {
    signs: "cargo Cargo.toml",
    folders: "CARGO_HOME/registry CARGO_HOME/git",
    files: "CARGO_HOME/.package-cache CARGO_HOME/.package-cache-mutate CARGO_HOME/.global-cache",
  },
  { signs: "go go.mod", folders: "GOPATH/pkg" },
  { signs: "mvn mvnw pom.xml", folders: "~/.m2/repository ~/.m2/wrapper" },
  { signs: "gradle gradlew build.gradle build.gradle.kts", folders: "GRADLE_USER_HOME" },
  { signs: "sbt build.sbt", folders: "~/.ivy2/cache ~/.sbt/boot" },
  { signs: "dotnet", folders: "~/.nuget/packages XDG_DATA_HOME/NuGet" },
  { signs: "mix mix.exs", folders: "~/.hex/packages" },
  { signs: "bundle Gemfile", folders: "~/.bundle/cache" },
  { signs: "dart flutter pubspec.yaml", folders: "~/.pub-cache/hosted ~/.pub-cache/hosted-hashes ~/.pub-cache/git" },
  { signs: "pipenv Pipfile", folders: "XDG_DATA_HOME/virtualenvs" },
  { signs: "", folders: "~/.node-gyp ~/.ccache ~/.composer/cache ~/.conda/pkgs ~/.pnpm-store ~/Library/Caches" },
  { signs: "", folders: "~/Library/Developer/Xcode/DerivedData" },
  { signs: "", folders: "GOCACHE GOMODCACHE PIP_CACHE_DIR UV_CACHE_DIR YARN_CACHE_FOLDER CCACHE_DIR DENO_DIR" },
  { signs: "", folders: "PLAYWRIGHT_BROWSERS_PATH POETRY_CACHE_DIR CARGO_TARGET_DIR npm_config_store_dir" },
];

/** Where each variable points unless it is set. */
const BASES: Readonly<Record<string, string>> = {
  BUN_INSTALL: "~/.bun",
  CARGO_HOME: "~/.cargo",
  GOPATH: "~/go",
  GRADLE_USER_HOME: "~/.gradle",
  PNPM_HOME: process.platform === "darwin" ? "~/Library/pnpm" : "XDG_DATA_HOME/pnpm",
  XDG_CACHE_HOME: "~/.cache",
  XDG_CONFIG_HOME: "~/.config",
  XDG_DATA_HOME: "~/.local/share",
  XDG_STATE_HOME: "~/.local/state",
  npm_config_cache: "~/.npm",
};

/** By folder, the entries from which a host, a shell or an editor loads code. npx starts many hosts' MCP servers. */
export const CODE_IN_CACHES: Readonly<Record<string, RegExp>> = {
  XDG_CACHE_HOME:
    /^(?:claude.*|codex.*|copilot|cursor.*|gemini.*|opencode|gh|antidote|antigen|fish|gitstatus|oh-my-.*|p10k-.*|prezto|starship|zinit|z(?:sh|compdump).*|emacs|JetBrains|n?vim|Homebrew|paru|yay)$/,
  "~/Library/Caches": /^(?:claude.*|copilot|Homebrew|JetBrains|.*\.ShipIt)$/,
  "npm_config_cache/_npx": /^/,
  GRADLE_USER_HOME: /^init\./,
};

/** The path that an entry of these tables stands for. Undefined if its variable has no absolute value. */
export function locate(
  place: string,
  env: Readonly<Record<string, string | undefined>>,
  home: string,
): string | undefined {
  const [base = "", ...rest] = place.split("/");
  if (base === "~") return [home, ...rest].join("/");
  const given = (env[base] || env[base.toUpperCase()])?.split(":")[0];
  const usual = BASES[base];
  const start = given?.startsWith("/") ? given.replace(/(?<=.)\/+$/, "") : usual && locate(usual, env, home);
  return start && [start, ...rest].join("/");
}
