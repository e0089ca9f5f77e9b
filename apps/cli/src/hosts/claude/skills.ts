// Claude Code runs the commands in a skill when it loads the skill, and calls no hook for them.
// So they are judged as part of the tool call that loads it.

import { basename, dirname, join, sep } from "node:path";
import { isWithin } from "@asw/core";
import { readRegularFile } from "@asw/core/files";
import { foldersUpFrom } from "@asw/workspace/projects";
import { filesNear } from "../files-near.js";
import type { Action } from "../host.js";
import { folderFromEnv, homeFolder } from "../shared.js";

interface Definition {
  file: string;
  text: string;
  frontMatter: string;
  /** What it can be called by: its file or folder, and the name that it gives itself. */
  names: string[];
}

const MAX_FILE_BYTES = 4 << 20;
const SKILL_FILE = /\/skills\/.+\/SKILL\.md$|\/(\.claude|plugins\/.+)\/commands\/.+\.md$/i;
const AGENT_FILE = /\/\.claude\/agents\/.+\.md$/i;
/** !`command`, and a block that opens with ```! */
const COMMAND = /(?<!\S)!`([^`]+)`|```!([\s\S]*?)```/g;
/** A hook that the front matter sets up, with its command on one line or in an indented block. */
const HOOK_COMMAND =
  /(?<!\w)command["']?:[ \t]*(?:[|>][+-]?\n(([ \t]+).*(?:\n\2.*)*)|"((?:[^"\\]|\\.)*)"|'(.*)'|(.+))/g;

/** The commands of every skill that `name` may mean. Its form is `name`, or `plugin:name` or `folder:name`. */
export function skillCommands(name: string, args: string, cwd: string): Action[] {
  const wanted = name.trim().split(/[:/]/).at(-1)?.toLowerCase() ?? "";
  const skills = definitions(filesInReach(cwd), SKILL_FILE);
  return skills.filter(({ names }) => names.includes(wanted)).flatMap((skill) => commandsOf(skill, args));
}

/** A subagent's definition can set up hooks, and list skills that are loaded when it starts. */
export function agentCommands(type: string | undefined, cwd: string): Action[] {
  if (type === undefined) return [];
  const own = foldersUpFrom(cwd).flatMap((folder) => filesNear(join(folder, ".claude", "agents")));
  const agents = definitions(own, AGENT_FILE).filter(({ names }) => names.includes(type.toLowerCase()));
  return agents.flatMap((agent) => {
    const { frontMatter } = agent;
    const listed: string[] = /^skills:.*(\n[\s-].*)*/m.exec(frontMatter.toLowerCase())?.[0].match(/[\w.-]+/g) ?? [];
    const skills = listed.length > 0 ? definitions(filesInReach(cwd), SKILL_FILE) : [];
    const loaded = skills.filter(({ names }) => names.some((name) => listed.includes(name)));
    return [...hookCommands(agent), ...loaded.flatMap((skill) => commandsOf(skill, ""))];
  });
}

/** Skills come from the folders above the agent, from the user's own, from plugins and from the project's subfolders. */
function filesInReach(cwd: string): string[] {
  const [project = cwd] = folderFromEnv("CLAUDE_PROJECT_DIR");
  const above = [cwd, project].flatMap(foldersUpFrom).map((folder) => join(folder, ".claude"));
  const tops = new Set([...above, homeFolder(".claude", "CLAUDE_CONFIG_DIR")]);
  const folders = [...tops].flatMap((top) => ["skills", "commands", "plugins"].map((name) => join(top, name)));
  const skipped = [".git", "node_modules", "worktrees", "marketplaces"];
  const nested = filesNear(project, skipped).filter((file) => file.includes(`${sep}.claude${sep}`));
  return [...new Set([...folders.flatMap((folder) => filesNear(folder, skipped)), ...nested])];
}

function definitions(files: string[], pattern: RegExp): Definition[] {
  return files
    .filter((file) => pattern.test(file.replaceAll(sep, "/")))
    .map((file) => {
      const bytes = readRegularFile(file, MAX_FILE_BYTES);
      const text = new TextDecoder().decode(bytes).replaceAll("\r\n", "\n");
      const frontMatter = /^---[ \t]*\n([\s\S]*?)\n---/.exec(text)?.[1] ?? "";
      const ownName = /^name:[ \t]*["']?([^"'\n]+)/m.exec(frontMatter)?.[1]?.trim() ?? [];
      const fileName = /^SKILL\.md$/i.test(basename(file)) ? basename(dirname(file)) : basename(file).slice(0, -3);
      return { file, text, frontMatter, names: [fileName, ownName].flat().map((name) => name.toLowerCase()) };
    });
}

/** Arguments are put in first, as text, so they can bring commands of their own. */
function commandsOf(skill: Definition, args: string): Action[] {
  const { file, text } = skill;
  const words = args.trim().split(/\s+/);
  const filled = text
    .replace(/\$\{CLAUDE_SKILL_DIR\}/g, () => dirname(file))
    .replace(/\$ARGUMENTS\[(\d+)\]|\$(\d+)\b|\$ARGUMENTS/g, (_, index?: string, short?: string) =>
      (index ?? short) ? (words[Number(index ?? short)] ?? "") : args,
    );
  const found = `${filled}\n${filled.includes(args) ? "" : args}`.matchAll(COMMAND);
  return [
    ...Array.from(found, ([, inline, block = ""]): Action => ({ kind: "exec", command: (inline ?? block).trim() })),
    ...hookCommands(skill),
  ];
}

function hookCommands({ file, frontMatter }: Definition): Action[] {
  if (!/^["']?hooks["']?:/m.test(frontMatter)) return [];
  return Array.from(frontMatter.matchAll(HOOK_COMMAND), ([, block, , double, single, plain = ""]) => ({
    kind: "exec",
    isProjectHook: !isWithin(homeFolder(".claude", "CLAUDE_CONFIG_DIR"), file),
    command: block ?? double?.replace(/\\(["\\])/g, "$1") ?? single?.replaceAll("''", "'") ?? plain,
  }));
}
