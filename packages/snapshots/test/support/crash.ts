import { expect } from "vitest";

/** Runs a case with a kill at each write in turn, until the child gets through. */
export async function atEveryWrite(
  run: (prelude: string) => Promise<string | null>,
  { stride = 1, more = [] as string[] } = {},
) {
  let nth = 1;
  while ((await run(dieAt(nth, more))) === "SIGKILL") nth += stride;
  expect(nth).toBeGreaterThan(4);
}

/** Kills the process at its nth write or rename. A write gets half way first. */
const dieAt = (nth: number, more: string[]) => `let calls = 0;
  for (const name of ["writeFileSync", "writeSync", "renameSync", ...${JSON.stringify(more)}]) {
    const real = fs[name];
    fs[name] = (target, data, ...rest) => {
      if (++calls < ${nth}) return real(target, data, ...rest);
      if (name === "writeFileSync") real(target, data.slice(0, data.length >> 1), ...rest);
      if (name === "writeSync") real(target, data, rest[0], rest[1] >> 1, rest[2]);
      process.kill(process.pid, "SIGKILL");
    };
  }
  (await import("node:module")).syncBuiltinESMExports();`;
