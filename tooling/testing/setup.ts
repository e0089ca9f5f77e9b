import { afterAll, expect } from "vitest";
import { makeTree, removeTrees } from "./tree.js";

// No test may touch the logs, keys and policy of the person who runs it.
process.env.XDG_STATE_HOME = makeTree();
process.env.XDG_CONFIG_HOME = makeTree();

// Reading extra certificates triples the time that Node takes to start, and only an install from the registry needs them.
if (!expect.getState().testPath?.includes("/packaging/")) delete process.env.NODE_EXTRA_CA_CERTS;

afterAll(removeTrees);
