import { BaseSequencer, type TestSpecification } from "vitest/node";

/** These files are short but take long, since they install, build or start many processes. */
const SLOW =
  /\/tooling\/(?:packaging|examples)\/|\/apps\/|\/(?:round-trips|properties|command-samples|race|crash)\.test/;

/** With no timings from an earlier run, Vitest goes by size, and would leave one core to finish these alone. */
export class SlowFirst extends BaseSequencer {
  override async sort(files: TestSpecification[]): Promise<TestSpecification[]> {
    const isSlow = ({ moduleId }: TestSpecification): number => Number(SLOW.test(moduleId));
    return (await super.sort(files)).sort((one, other) => isSlow(other) - isSlow(one));
  }
}
