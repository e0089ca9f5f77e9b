import { existsSync } from "node:fs";
import { graphicsDevices } from "../../layout/devices.js";
import { isWithinAny } from "../../layout/paths.js";
import { type Boundary, boundariesOf, type View } from "../../layout/view.js";
import type { Backend, Machine, Probe } from "../backend.js";
import { landlockWords } from "./program.js";

const WRITABLE_DEVICES = ["null", "zero", "full", "random", "urandom", "tty", "ptmx", "pts"].map(
  (name) => `/dev/${name}`,
);

export function findLandlock(machine: Machine, probe: Probe): Backend {
  return probe({
    name: "landlock",
    holds: "writes outside the project and secrets in the home folder, but nothing inside the project",
    holdsInsideProject: false,
    wrap: (view) => [{ words: landlockWords(machine, landlockRules(view)) }],
  });
}

/** A limit inside a project is left out, since a folder that holds one could take no new files. */
export function landlockRules(view: View): string[] {
  const outside = (paths: readonly string[]): string[] =>
    paths.filter((path) => !isWithinAny(view.writable, path) && existsSync(path));
  const boundaries = boundariesOf({ ...view, readOnly: outside(view.readOnly), hidden: outside(view.hidden) });
  const where = (test: (boundary: Boundary) => boolean): string[] => boundaries.filter(test).map(({ path }) => path);
  const hidden = where(({ access }) => access === "none");
  // A project may lie in a shared folder that is granted only entry by entry.
  const writable = [...view.writable, ...where(({ access }) => access === "write")];
  const rules = {
    read: ["/", ...where(({ above }) => above?.access === "none")],
    "no-read": hidden,
    write: [...new Set(writable), ...WRITABLE_DEVICES, ...graphicsDevices()],
    "no-write": where(({ above }) => above?.access === "write"),
    connect: ["/"],
    "no-connect": [...hidden, ...view.sockets],
  };
  return [
    ...(view.closesAbstractSockets ? ["abstract"] : []),
    ...Object.entries(rules).flatMap(([rule, paths]) => paths.flatMap((path) => [rule, path])),
  ];
}
