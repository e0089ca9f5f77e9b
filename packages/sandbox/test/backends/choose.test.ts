import { describe, expect, test } from "vitest";
import { makeTree } from "#testing";
import { findBackend, whyNoBackend } from "../../src/index.js";
import { programs } from "../support.js";

const RUN_COMMAND = 'while [ "$1" != -- ]; do shift; done; shift; exec "$@"';

describe.runIf(process.platform === "linux")("a back end is chosen by what it does to decoys", () => {
  test.each([
    ["confines nothing", RUN_COMMAND, /a write outside succeeded/, /doctor/],
    ["runs nothing", "exit 0", /a write inside did not arrive/, /doctor/],
    ["is blocked", "echo 'bwrap: setting up uid map: Permission denied' >&2; exit 1", /uid map/, /AppArmor/],
    ["has no namespaces", "echo 'bwrap: Creating new namespace failed' >&2; exit 1", /namespace/, /user namespaces/],
    ["meets a masked /proc", 'echo "bwrap: Can\'t mount proc on /newroot/proc" >&2; exit 1', /proc/, /systempaths/],
  ])("a bubblewrap that %s gives way to Landlock, or to none", (_name, bwrap, reason, hint) => {
    expect(findBackend({ PATH: programs({ bwrap }, ["perl"]) })?.name).toBe("landlock");
    const env = { PATH: programs({ bwrap }) };
    expect(findBackend(env)).toBeUndefined();
    expect(whyNoBackend(env)).toEqual({ reason: expect.stringMatching(reason), hint: expect.stringMatching(hint) });
  });

  test("a bubblewrap before 0.8 works", () => {
    const real = `${programs({}, ["bwrap"])}/bwrap`;
    const bwrap = `[ "$1" = --disable-userns ] && { echo "Unknown option $1" >&2; exit 1; }; exec ${real} "$@"`;
    expect(findBackend({ PATH: programs({ bwrap }, ["unshare"]) })?.name).toBe("bubblewrap");
  });

  test("no program is taken from a writable folder", () => {
    const PATH = programs({}, ["bwrap", "perl"]);
    expect([findBackend({ PATH })?.name, findBackend({ PATH }, [PATH])]).toEqual(["bubblewrap", undefined]);
  });

  test("a host's variable counts only if the home folder is really closed", () => {
    const env = { PATH: programs({}), SANDBOX_RUNTIME: "1" };
    expect(findBackend({ ...env, HOME: makeTree() })).toBeUndefined();
    // Not even root may write there.
    expect(findBackend({ ...env, HOME: "/proc/sys" })?.name).toBe("host");
    expect(findBackend({ PATH: env.PATH, HOME: "/proc/sys" })).toBeUndefined();
  });
});
