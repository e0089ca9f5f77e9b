import { type Layer, mergeLayers } from "../policy/merge.js";
import { Judge } from "./judge.js";
import type { Request } from "./requests.js";

/** Adds the layers one by one, and gives the last that changed the decision. Undefined if the defaults decide. */
export function decidingLayer(root: string, layers: readonly Layer[], request: Request): Layer | undefined {
  const decisionWith = (count: number): string => {
    const { verdict, rule } = new Judge(root, mergeLayers(layers.slice(0, count)).policy).judge(request);
    return `${verdict} ${rule}`;
  };
  const final = decisionWith(layers.length);
  return layers.findLast((_, index) => decisionWith(index) !== final);
}
