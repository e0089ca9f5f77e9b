// Bundled as an ES module, our CommonJS dependencies find no `require` or `__filename`, and would fail while they load.
// This gives them both, as esbuild's usual banner does. Each entry imports it first. Outside such a bundle it does nothing.
import { createRequire } from "node:module";
import { fileURLToPath } from "node:url";

const isInModuleBundle = typeof __filename === "undefined" && !/\/text\/bundled\.[jt]s(?:\?|$)/.test(import.meta.url);

if (isInModuleBundle) {
  globalThis.require ??= createRequire(import.meta.url);
  globalThis.__filename = fileURLToPath(import.meta.url);
}
