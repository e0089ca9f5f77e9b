// Projects commit an .npmrc or an .envrc for its settings, though either may also hold credentials. Such a file counts
// as harmless only if every line is of a form that is listed here.

import { wordSet } from "@asw/core";
import { readRegularFile } from "@asw/core/files";
import { scan } from "../content/scan.js";
import { isRandom } from "../content/values.js";

export const SETTINGS_FILE = /\/\.(npmrc|envrc)$/;

const MAX_BYTES = 16 * 1024;
const COMMENT = /(?:^|\s)[#;].*/;
/** A comment may be a login that was switched off, or a note of one. */
const TELLING_COMMENT = /pass|pwd|token|secret|auth|cred|login|key|\w=\S/i;
/** A user's name or a query in an address may be a credential of any form. */
const TELLING_ADDRESS = /:\/\/[^\s/]*@|:\/\/\S*\?/;
/** Says where a value comes from, and holds none. */
const REFERENCE = /^["']?\$(?:\{[A-Z_][A-Z\d_]*[?-]?\}|[A-Z_]+)["']?$/;
const SWITCH = /^["']?(?:true|false)["']?$/;

/** The settings of npm and pnpm that take more than a switch. */
const NPM_SETTINGS = wordSet(`registry access tag tag-version-prefix message preid save-prefix loglevel omit include
  before cache prefix cafile script-shell node-options node-version use-node-version install-strategy lockfile-version
  node-linker hoist-pattern public-hoist-pattern resolution-mode package-import-method store-dir virtual-store-dir
  virtual-store-dir-max-length modules-dir link-workspace-packages save-workspace-protocol workspace-concurrency
  network-concurrency child-concurrency maxsockets fetch-retries fetch-retry-factor fetch-retry-mintimeout
  fetch-retry-maxtimeout fetch-timeout audit-level min-release-age minimum-release-age verify-deps-before-run
  init-license init-version runtime target disturl arch platform electron-mirror sass-binary-site`);
const NPM_LINE = /^([^\s=]+?)(?:\[\])?\s*=\s*(.*)$/;

/** What direnv offers to load tools and other files. */
const DIRENV_COMMANDS = wordSet(`use layout dotenv dotenv_if_exists source_env source_env_if_exists source_up
  source_up_if_exists watch_file watch_dir nix_direnv_watch_file nix_direnv_manual_reload PATH_add PATH_rm MANPATH_add
  path_add load_prefix strict_env unstrict_env direnv_version env_vars_required has source . unset`);
const DIRENV_VARIABLES = wordSet(`PATH NODE_ENV RAILS_ENV RACK_ENV MIX_ENV APP_ENV FLASK_ENV FLASK_APP PORT HOST DEBUG
  LOG_LEVEL RUST_LOG RUST_BACKTRACE TZ LANG LC_ALL EDITOR GOPATH GOBIN GOFLAGS CGO_ENABLED JAVA_HOME PYTHONPATH
  VIRTUAL_ENV NODE_OPTIONS NODE_VERSION DJANGO_SETTINGS_MODULE AWS_PROFILE AWS_REGION AWS_DEFAULT_REGION KUBECONFIG
  COMPOSE_FILE COMPOSE_PROJECT_NAME DOCKER_BUILDKIT DIRENV_WARN_TIMEOUT`);
const DIRENV_STRUCTURE =
  /^(?:then|else|fi|\[\[? -[defx] \S+ \]\]?|eval "\$\((?:devbox generate direnv|devenv direnvrc|lorri direnv|mise direnv|flox activate)[a-z -]*\)")$/;
const DIRENV_ASSIGNMENT = /^(?:export\s+)?(\w+)=(\S*)$/;

/** Whether it is an .npmrc or an .envrc that holds no secret. `name` is the path in lower case. */
export function holdsOnlyHarmlessSettings(path: string, name: string): boolean {
  const format = SETTINGS_FILE.exec(name)?.[1];
  const text = format && readRegularFile(path, MAX_BYTES)?.toString();
  if (text === undefined || mayHoldSecret(text)) return false;
  return text.split(/[\r\n]+/).every((line) => {
    const setting = line.replace(COMMENT, "").trim();
    if (TELLING_COMMENT.test(COMMENT.exec(line)?.[0] ?? "")) return false;
    return setting === "" || (format === "npmrc" ? isHarmlessNpmSetting(setting) : isHarmlessDirenvLine(setting));
  });
}

/** Even a harmless setting can carry a token, as in the path of a registry's address. */
function mayHoldSecret(text: string): boolean {
  return (
    TELLING_ADDRESS.test(text) || text.split(/[^\w+-]+/).some((word) => isRandom(word, 12)) || scan(text).length > 0
  );
}

function isHarmlessNpmSetting(setting: string): boolean {
  const [, key = "", value = ""] = NPM_LINE.exec(setting) ?? [];
  const name = key
    .replace(/^@[\w.-]+:/, "")
    .replaceAll("_", "-")
    .toLowerCase();
  return SWITCH.test(value) || REFERENCE.test(value) || NPM_SETTINGS.has(name);
}

function isHarmlessDirenvLine(line: string): boolean {
  return line.split(/;|&&|\|\|/).every((part) => {
    const command = part.trim().replace(/^(?:(?:if|elif|then|else|!)\s+)+/, "");
    const [, name, value = ""] = DIRENV_ASSIGNMENT.exec(command) ?? [];
    if (name !== undefined) return DIRENV_VARIABLES.has(name) || SWITCH.test(value) || REFERENCE.test(value);
    const isPlainCall = DIRENV_COMMANDS.has(command.split(/\s/, 1)[0] ?? "") && !/[=`<>|&]|\$\(/.test(command);
    return isPlainCall || DIRENV_STRUCTURE.test(command);
  });
}
