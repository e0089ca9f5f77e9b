import { findProgram, type Launch, type Start } from "@asw/core/processes";
import { gitStandIn, STAND_IN_FOLDER } from "../../layout/git/stand-in.js";
import { changesGit, type Situation } from "../../layout/isolated/plan.js";
import { preflightRefusal } from "../../layout/isolated/preflight.js";
import { isMask } from "../../layout/mounts.js";
import { isWithinAny } from "../../layout/paths.js";
import { trustedPath } from "../../layout/programs.js";
import type { Mount, Report } from "../../layout/types.js";
import { type Container, runInContainer } from "./run.js";

/** Runs a command in its container, and collects what the limits did to it. */
export async function runAndReport(
  container: Container,
  { rules, grants }: Situation,
  launch: Launch,
  start: Start,
): Promise<Omit<Report, "busyPorts">> {
  const { writeRoots, readRoots, hidden } = rules;
  const { mounts } = container;
  const files = { ...container.files };
  const env = { ...launch.env };
  const channels = [...launch.channels];

  const gitRefusals: string[] = [];
  const git = changesGit(grants) ? findProgram("git", trustedPath(env, writeRoots)) : undefined;
  if (git) {
    const { script, channel } = gitStandIn(git, 3 + channels.length, async (argv, runGit) => {
      const reason = await preflightRefusal(argv, runGit, { rules, mounts });
      if (reason) gitRefusals.push(reason);
      return reason;
    });
    files[`${STAND_IN_FOLDER}/git`] = script;
    env.PATH = `${STAND_IN_FOLDER}:${env.PATH}`;
    channels.push(channel);
  }

  let leftProcesses = false;
  const onLeftProcesses = (): void => {
    leftProcesses = true;
  };
  const result = await runInContainer({ ...container, files, onLeftProcesses }, { ...launch, env, channels }, start);

  const within = (roots: readonly string[], chosen: Mount[]): string[] =>
    chosen.map(({ path }) => path).filter((path) => isWithinAny(roots, path) && !hidden.includes(path));
  const masked = within([...writeRoots, ...readRoots], mounts.filter(isMask));
  const readOnly = within(
    writeRoots,
    mounts.filter(({ as }) => as === "read-only"),
  );
  return { result, masked, readOnly, gitRefusals, leftProcesses };
}
