import { expect, it } from "vitest";
import { findSecrets } from "../../src/index.js";
import { made, pem } from "../samples.js";

it.each(["\n", "\r\n"])("gives the line and column of each finding, with lines that end in %j", (lineEnd) => {
  const text = made(`\ufeffnpm_<a36>\n\n${pem()}\n\té npm_<a36> npm_<a36>`).replaceAll("\n", lineEnd);
  expect(findSecrets(text).map(({ line, column }) => `${line}:${column}`)).toEqual(["1:1", "3:1", "12:4", "12:45"]);
});
