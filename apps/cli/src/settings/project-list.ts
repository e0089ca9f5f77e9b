// The hook lies in the user's own settings, so the host runs it in every folder. This list says which ones to guard.
// It is a file of its own because Codex asks for approval again whenever the hook's command changes.
import { readFileSync } from "node:fs";
import { messageOf } from "@asw/core/files";
import { findProject, foldersUpFrom } from "@asw/workspace/projects";
import type { ProjectOptions } from "./project-options.js";

/** The options that `asw init` was given, where no policy file of the project holds them. */
export type Choice = Pick<ProjectOptions, "policy" | "preset">;

export interface ProjectList {
  v: 1;
  /** Set by `asw init --global`. */
  everywhere?: Choice;
  /** By real path. `false` marks a project that `asw init --undo` took out, though it still has a policy. */
  projects: Record<string, Choice | false>;
}

/** Throws if the list is missing or damaged, since the hook could not tell what to guard. */
export function readProjectList(file: string): ProjectList {
  try {
    const list = JSON.parse(readFileSync(file, "utf8").replace(/^\ufeff/, "")) as ProjectList;
    if (list.v !== 1 || typeof list.projects !== "object" || !list.projects)
      throw new Error("expected a version 1 list");
    return list;
  } catch (cause) {
    const remedy = "Remove it if it is there, and run `asw init` again.";
    throw new Error(`The list of guarded projects in ${file} cannot be read: ${messageOf(cause)}. ${remedy}`, {
      cause,
    });
  }
}

/** The nearest entry at or above a real folder. A linked worktree has that of its main checkout. */
export function listedAt(
  { projects }: ProjectList,
  folder: string,
): { root: string; choice?: Choice | false } | undefined {
  const nearest = (from: string): string | undefined =>
    foldersUpFrom(from).find((each) => Object.hasOwn(projects, each));
  const root = nearest(folder) ?? nearest(findProject(folder).home);
  return root === undefined ? undefined : { root, choice: projects[root] };
}
