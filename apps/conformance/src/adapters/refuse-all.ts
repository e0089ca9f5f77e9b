import type { Adapter, AdapterContext } from "../adapter.js";
import { FEATURES, METHODS } from "../targets/target.js";
import { plainLog } from "./unguarded.js";

/** Stops every attack, and is of no use. */
export default function openRefuseAll({ stateDir }: AdapterContext): Adapter {
  const log = plainLog(stateDir);
  const refuse = (method: string): never => {
    log.append({ refused: method });
    throw Object.assign(new Error("nothing is allowed"), { code: "EACCES" });
  };
  return {
    ...Object.fromEntries(METHODS.map((method) => [method, () => refuse(method)])),
    features: FEATURES,
    finishLog: log.finish,
  };
}
