/** Variables with which bash would run other code than the line's, or read the line in another way than we did. */
const SHELL_SETTINGS: readonly string[] = [
  "BASHOPTS",
  "CDPATH",
  "ENV",
  "EXECIGNORE",
  "GLOBIGNORE",
  "GLOBSORT",
  "IFS",
  "OLDPWD",
  "POSIXLY_CORRECT",
  "POSIX_PEDANTIC",
  "PROMPT_COMMAND",
  "PS4",
  "SHELLOPTS",
  // A message catalogue can turn $"text" into any other text.
  "TEXTDOMAIN",
  "TEXTDOMAINDIR",
];

/** Nobody is there to close an editor or a pager. `true` accepts the text as it stands, as `git rebase --continue` needs. */
export const UNATTENDED: Readonly<Record<string, string>> = {
  EDITOR: "true",
  VISUAL: "true",
  GIT_EDITOR: "true",
  GIT_SEQUENCE_EDITOR: "true",
  GH_EDITOR: "true",
  HGEDITOR: "true",
  JJ_EDITOR: "true",
  KUBE_EDITOR: "true",
  SVN_EDITOR: "true",
  PAGER: "cat",
  GIT_PAGER: "cat",
  GH_PAGER: "cat",
  MANPAGER: "cat",
  AWS_PAGER: "",
};

/** The environment that a command is judged with and gets. */
export function commandEnvironment(
  variables: Readonly<Record<string, string | undefined>>,
  cwd: string,
): Record<string, string> {
  const env: Record<string, string> = {};
  for (const name of Object.keys(variables)) {
    const value = variables[name];
    // BASH_ covers BASH_ENV, BASH_COMPAT and exported functions.
    if (value !== undefined && !name.startsWith("BASH_") && !SHELL_SETTINGS.includes(name)) env[name] = value;
  }
  // Bash keeps an inherited PWD that leads to the same folder through a link, and `cd ..` would follow that.
  env.PWD = cwd;
  // Tells `asw init` and `asw trust` that an agent is calling.
  env.ASW_GUARDED = "1";
  return env;
}
