// Where installed software lies. It is the same on every machine that has it, so reading it tells nothing private.
import { isWithin } from "@asw/core";

/** The folders that hold programs, libraries, headers and shared data. Settings and state lie beside them. */
const LAYOUT = "s?bin|lib(?:32|64|x32|exec)?|include|share|man|Cellar|Caskroom|Frameworks|pkgs";
const CONDA = String.raw`\.?(?:(?:mini|ana)?conda|miniforge|mambaforge|micromamba)\d?`;

const ON_THE_MACHINE = anyFolderOf([
  `/(?:usr/(?:local/)?|opt/[^/]+/(?:envs/[^/]+/)?|home/linuxbrew/\\.linuxbrew/)?(?:${LAYOUT})`,
  "/usr/(?:local/(?:go|cuda[^/]*|cargo/registry|rustup/toolchains|Homebrew/Library)|src/linux[^/]*)",
  "/(?:go/pkg/mod|nix/store|opt/(?:hostedtoolcache|homebrew/Library))",
  "/(?:System/Library|Library/(?:Developer|Frameworks|Java|Python|Ruby|Perl)|Applications/Xcode[^/]*\\.app)",
  "/etc/(?:[a-z]+-release|debian_version)",
]);

const IN_THE_HOME_FOLDER = anyFolderOf([
  `/(?:${CONDA}(?:/envs/[^/]+)?|\\.virtualenvs/[^/]+)/(?:${LAYOUT})`,
  String.raw`/\.(?:nvm|pyenv|rbenv|nodenv|goenv)/versions`,
  String.raw`/\.(?:asdf/installs|sdkman/candidates|volta/tools|rustup/toolchains|rvm/(?:gems|rubies)|gem/ruby|ghcup)`,
  String.raw`/(?:\.cargo/(?:bin|registry|git/checkouts)|go/(?:bin|pkg/mod)|\.m2/repository|\.ivy2/cache|\.nuget/packages)`,
  String.raw`/\.(?:gradle/(?:caches/modules-\d+|jdks|wrapper/dists)|pub-cache/hosted|hex/packages|cabal/packages)`,
  String.raw`/\.(?:npm/(?:_npx|_cacache/content-v2)|bun/install/(?:cache|global)|yarn/berry/cache|pnpm-store|npm-global/lib)`,
  String.raw`/\.local/(?:lib|include|pipx/venvs)`,
  String.raw`/\.local/share/(?:mise/installs|uv/(?:python|tools)|pnpm/(?:store|global)|pipx/venvs|virtualenvs|fnm/node-versions|gem/ruby)`,
  String.raw`/(?:\.cache|Library/Caches)/(?:pip|uv|[Yy]arn|pypoetry/virtualenvs|node-gyp|ms-playwright|Homebrew)`,
  "/Library/(?:pnpm/(?:store|global)|Python|Android/sdk)",
]);

/** Both paths are real. */
export function isInstalledSoftware(path: string, home: string): boolean {
  // The home folder of a service may lie under /usr/share, and is private all the same.
  const isAtHome = home !== "/" && isWithin(home, path);
  return isAtHome
    ? IN_THE_HOME_FOLDER.test(path.slice(home.length))
    : ON_THE_MACHINE.test(path) && !isWithin(path, home);
}

function anyFolderOf(patterns: readonly string[]): RegExp {
  return new RegExp(`^(?:${patterns.join("|")})(?:/|$)`);
}
