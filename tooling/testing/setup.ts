import { afterAll } from "vitest";
import { makeTree, removeTrees } from "./tree.js";

// No test may touch the logs, keys and policy of the person who runs it.
process.env.XDG_STATE_HOME = makeTree();
process.env.XDG_CONFIG_HOME = makeTree();

afterAll(removeTrees);
