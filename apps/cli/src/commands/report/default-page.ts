import { join, parse } from "node:path";
import { stateFolder } from "@asw/core/files";

/** Where a log's report is written unless another place is named: out of the project, where it could be committed. */
export function defaultPageOf(log: string): string {
  return join(stateFolder(), "reports", `${parse(log).name}.html`);
}
