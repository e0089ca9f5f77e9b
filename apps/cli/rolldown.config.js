import { readdirSync, readFileSync } from "node:fs";
import { basename, join, resolve } from "node:path";
import { defineConfig } from "rolldown";

// Everything is bundled, because loading some hundreds of modules takes several times as long as any command's work.
const shared = {
  platform: "node",
  // Nothing here is imported for its side effects, so a module whose exports go unused is left out.
  treeshake: { moduleSideEffects: false },
  // Otherwise V8 compiles each CommonJS module at once, used or not.
  optimization: { pifeForModuleWrappers: false },
};

const COMPACT = { charset: "ascii", minify: true };

// Its CommonJS build requires its parts in a way that no bundler can follow.
const alias = { "jsonc-parser": "jsonc-parser/lib/esm/main.js" };

/** Modules that most hook calls never use, with the names that are imported from them. A missing name fails the build. */
const ON_DEMAND = {
  "node:child_process": ["spawn", "spawnSync", "execFileSync"],
  chardet: ["detect"],
  ignore: [],
  micromatch: [],
  "write-file-atomic": [],
};

export default defineConfig([
  // A hook starts for every tool call, so its path is CommonJS, which spares it Node's ES module loader.
  commonJs("src/asw.ts", "asw.js", "./cli.js", { paths: { "./cli.js": "./cli.mjs" }, dynamicImportInCjs: true }),
  commonJs("src/hook/bundle.ts", "hook.js", [], {
    ...COMPACT,
    postBanner: "(function (exports, require, __filename, __dirname) {",
    postFooter: "})",
  }),
  {
    ...shared,
    input: "src/cli.ts",
    external: /^@opentelemetry\//,
    resolve: { alias },
    // Parsing the bundle is a third of a command's time.
    output: { dir: "dist", entryFileNames: "[name].mjs", chunkFileNames: "cli-[name].mjs", ...COMPACT },
    plugins: [licences("cli.mjs"), asset("package.json", '{ "type": "commonjs" }\n')],
  },
  {
    ...shared,
    input: "src/sdk/guarded-options.ts",
    // The workspace must be the builder's own copy, whose private state this reads.
    external: /^@asw\//,
    resolve: { alias },
    output: { file: "dist/claude-agent-sdk.mjs" },
    plugins: [
      licences("claude-agent-sdk.mjs"),
      asset("claude-agent-sdk.d.mts", readFileSync("src/sdk/claude-agent-sdk.d.mts", "utf8")),
    ],
  },
]);

function asset(fileName, source) {
  return {
    name: fileName,
    generateBundle() {
      this.emitFile({ type: "asset", fileName, source });
    },
  };
}

function commonJs(input, file, external, output) {
  return {
    ...shared,
    input,
    external,
    makeAbsoluteExternalsRelative: false,
    plugins: [lockAddon(), onDemand(), licences(file)],
    output: { file: `dist/${file}`, format: "cjs", codeSplitting: false, dynamicImportInCjs: false, ...output },
  };
}

/** Puts a stand-in before each of those modules, which loads it when one of its functions is first used. */
function onDemand() {
  const MARK = "?on-demand=";
  return {
    name: "on-demand",
    async resolveId(source, importer, { kind }) {
      if (!Object.hasOwn(ON_DEMAND, source) || kind === "require-call") return null;
      const real = await this.resolve(source, importer, { kind: "require-call" });
      return `${real?.id ?? source}${MARK}${source}`;
    },
    load(id) {
      if (!id.includes(MARK)) return null;
      const [real, source] = id.split(MARK);
      return `const load = () => require(${JSON.stringify(real)});
${ON_DEMAND[source].map((name) => `export const ${name} = (...args) => load().${name}(...args);`).join("\n")}
export default /* @__PURE__ */ new Proxy((...args) => load()(...args), { get: (_, key) => load()[key] });`;
    },
  };
}

/**
 * Bundles the JavaScript of the lock's addon, which still has to find its binary from where it is installed. Its own
 * search takes longer than judging a command, so that runs only if the binary in the usual place does not load.
 */
function lockAddon() {
  const PREBUILT = '"../prebuilds", process.platform + "-" + process.arch, "fs-native-extensions.node"';
  return {
    name: "lock-addon",
    resolveId: (source, importer = "") =>
      source === "./addon.js" && /core[\\/]dist[\\/]locks[\\/]/.test(importer)
        ? resolve("src/hook/lock-addon.ts")
        : null,
    transform: (code, id) =>
      /fs-native-extensions[\\/]binding\.js$/.test(id)
        ? `const main = require.resolve("fs-native-extensions");
try {
  module.exports = require(require("node:path").join(main, ${PREBUILT}));
} catch {
${code.replace("__filename", "main")}
}`
        : null,
  };
}

/** The notices that the bundled packages' licences ask for. */
function licences(file) {
  return {
    name: "licences",
    generateBundle(_options, bundle) {
      const ids = Object.values(bundle).flatMap((chunk) => chunk.moduleIds ?? []);
      const folders = new Set(ids.flatMap((id) => /^.*node_modules[\\/](?:@[^\\/]+[\\/])?[^\\/]+/.exec(id) ?? []));
      const notices = [...folders].sort().flatMap((folder) =>
        readdirSync(folder)
          .filter((name) => /^licen[cs]e/i.test(name))
          .map((name) => `${basename(folder)}\n\n${readFileSync(join(folder, name), "utf8")}`),
      );
      this.emitFile({ type: "asset", fileName: `${file}.LICENSE.txt`, source: notices.join("\n---\n\n") });
    },
  };
}
