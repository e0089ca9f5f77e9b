// Variables that change which code a program runs, or where it writes.

import { isKnown, UNKNOWN } from "../model/text.js";
import { usePath } from "../paths/use.js";
import { analyseCode } from "../shell/code.js";
import type { Scope } from "../shell/scope.js";
import { childState, type State } from "../shell/state.js";

/** The value names code or settings to load. */
const LOADS_CODE =
  /^(?:PATH|LD_(?:PRELOAD|LIBRARY_PATH|AUDIT)|DYLD_\w+|GCONV_PATH|BASH_ENV|ENV|BASH_FUNC_.*|BASH_(?:CMDS|ALIASES)|SHELLOPTS|BASHOPTS|ZDOTDIR|PYTHON(?:STARTUP|HOME|BREAKPOINT)|PERL5(?:OPT|DB)|RUBYOPT|GIT_(?:EXEC_PATH|TEMPLATE_DIR|CONFIG(?:_\w+)?)|RIPGREP_CONFIG_PATH|TAR_OPTIONS|MAKEFILES|CARGO_TARGET_\w+_(?:RUNNER|LINKER))$/;
/** The value is a command. */
const NAMES_HELPER =
  /^(?:(?:GIT_|MAN|GH_|SYSTEMD_|AWS_)?PAGER|(?:GIT_(?:SEQUENCE_)?|GH_|KUBE_)?EDITOR|VISUAL|BROWSER|SHELL|PROMPT_COMMAND|LESS(?:OPEN|CLOSE)|(?:GIT|SSH|SUDO)_ASKPASS|GIT_(?:SSH(?:_COMMAND)?|EXTERNAL_DIFF|PROXY_COMMAND)|RSYNC_RSH|CC|CXX|RUSTC(?:_WORKSPACE)?(?:_WRAPPER)?|(?:npm_config|NPM_CONFIG)_(?:script_shell|SCRIPT_SHELL))$/;
/** The value holds flags, some of which load code. */
const HOLDS_FLAGS =
  /^(?:NODE_OPTIONS|(?:npm_config_node_options)|_?(?:JDK_)?JAVA_(?:TOOL_)?OPTIONS|GOFLAGS|MAKEFLAGS|PS4)$/;
const LOADING_FLAG =
  /(?:^|\s)(?:-r\b|--(?:require|import|(?:experimental-)?loader|eval)|-(?:java)?agent|-XX:On|--?(?:tool)?exec|SHELL=)|\$\(|`|\$\{/;
/** The value is a path that tools write to. */
const NAMES_OUTPUT = /^(?:GIT_(?:WORK_TREE|INDEX_FILE|OBJECT_DIRECTORY)|CARGO_TARGET_DIR|DESTDIR|GOBIN|COVERAGE_FILE)$/;
const HARMLESS_HELPER =
  /^(?:\/(?:usr\/)?bin\/)?(?:|:|true|false|cat|less(?: -\w+)*|more|vim?|nano|(?:ba|z|da)?sh|s?ccache|(?:ccache )?(?:cc|c\+\+|gcc|g\+\+|clang(?:\+\+)?)(?:-\d+)?|ssh(?: -p ?\d+)?|p?i?gz(?:ip)?|zstd|xz)$/;

export function checkVariable(name: string, value: string, state: State, scope: Scope): void {
  const { analysis } = scope;
  const place = { analysis, cwd: state.cwd };
  if (NAMES_OUTPUT.test(name)) usePath(place, value, "write");
  if (name === "GIT_DIR") usePath(place, value.replace(/\/?\.git\/?$/, "") || ".", "write");

  const isHelper = NAMES_HELPER.test(name) && !(isHarmlessHelper(value) && (name === "SHELL" || !value.endsWith("sh")));
  const loadsByFlag = HOLDS_FLAGS.test(name) && (LOADING_FLAG.test(value) || !isKnown(value));
  if (isHelper || loadsByFlag || (LOADS_CODE.test(name) && !loadsNothing(name, value))) {
    const hint = "Leave the variable out, or call the program by its path.";
    analysis.report("command.launcher", name, { hint, runsCode: isHelper && isKnown(value) ? "seen" : "unseen" });
  }
  if (name === "PS4" && loadsByFlag) analysis.report("command.unclear", name);
  if (/^GIT_CONFIG_KEY_/.test(name) && /^alias\./i.test(value)) analysis.report("command.unclear", name);
  if (isHelper && isKnown(value))
    analysis.nested(() => analyseCode(value.replace(/^\|+/, ""), childState(state, ["sh", UNKNOWN]), scope));
}

/** A pager, editor or compiler that everybody uses. */
export function isHarmlessHelper(command: string): boolean {
  return HARMLESS_HELPER.test(command);
}

function loadsNothing(name: string, value: string): boolean {
  if (name === "PATH") return false;
  // To most programs ENV is the name of a stage; only a path can make sh load a file.
  return (
    value === "" ||
    value === "/dev/null" ||
    /^(?:ENV=\w+|GIT_CONFIG_NOSYSTEM=.*|PYTHONBREAKPOINT=0)$/.test(`${name}=${value}`)
  );
}
