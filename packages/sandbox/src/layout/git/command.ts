/** Git's own options that take the next word as their value. */
const GLOBAL_VALUED = "-C -c --git-dir --work-tree --namespace --config-env";

/** The same for the subcommands whose words matter here. */
const VALUED: Readonly<Record<string, string>> = {
  am: "-p -C --directory --exclude --include --whitespace",
  apply: "-p -C --directory --exclude --include --whitespace",
  checkout: "-b -B --orphan --conflict",
  "cherry-pick": "-m --mainline --strategy -X --strategy-option --cleanup",
  merge: "-m --message -F --file -s --strategy -X --strategy-option --cleanup --into-name",
  pull: "-s --strategy -X --strategy-option --depth --deepen --upload-pack -o --server-option",
  rebase: "--onto -x --exec -s --strategy -X --strategy-option --empty --whitespace",
  restore: "-s --source --conflict",
  revert: "-m --mainline --strategy -X --strategy-option --cleanup",
  stash: "-m --message",
  switch: "-c --create -C --force-create --orphan --conflict",
  worktree: "-b -B --reason",
};

export interface GitCommand {
  globalOptions: string[];
  name: string;
  /** All that follows the name. */
  args: string[];
  /** Each option, such as "-f" or "--source", with its value or "". */
  options: Map<string, string>;
  /** The other words before "--". */
  words: string[];
  /** The words after "--". */
  paths: string[];
}

/** Splits git's arguments. The result only feeds a forecast, so a mistake here lifts no mount. */
export function parseGitCommand(argv: readonly string[]): GitCommand {
  let at = 0;
  while (argv[at]?.startsWith("-")) at += GLOBAL_VALUED.split(" ").includes(argv[at] ?? "") ? 2 : 1;
  const [name = "", ...args] = argv.slice(at);
  const valued = Object.hasOwn(VALUED, name) ? String(VALUED[name]).split(" ") : [];
  const options = new Map<string, string>();
  const words: string[] = [];
  const rest = args.toReversed();
  for (let word = rest.pop(); word !== undefined && word !== "--"; word = rest.pop()) {
    if (word === "-" || !word.startsWith("-")) words.push(word === "-" ? "@{-1}" : word);
    else for (const [option, value] of optionsIn(word, valued)) options.set(option, value ?? rest.pop() ?? "");
  }
  return { globalOptions: argv.slice(0, at), name, args, options, words, paths: rest.reverse() };
}

/** An option with no value here takes the next word. */
function optionsIn(word: string, valued: readonly string[]): [option: string, value: string | undefined][] {
  if (word.startsWith("--")) {
    const [option = "", ...value] = word.split("=");
    return [[option, value.length === 0 && valued.includes(option) ? undefined : value.join("=")]];
  }
  const letters = [...word.slice(1)];
  const at = letters.findIndex((letter) => valued.includes(`-${letter}`));
  const flags = (at < 0 ? letters : letters.slice(0, at)).map((letter): [string, string] => [`-${letter}`, ""]);
  return at < 0 ? flags : [...flags, [`-${letters[at]}`, letters.slice(at + 1).join("") || undefined]];
}
