import { readFileSync } from "node:fs";
import { defineConfig } from "rolldown";

// The report page's script and style sheet. `asw audit report` copies both into each page that it writes.
export default defineConfig({
  input: "src/commands/report/browser/main.ts",
  platform: "browser",
  output: { file: "dist/report.js", format: "iife", minify: true },
  plugins: [
    {
      name: "style-sheet",
      generateBundle() {
        this.emitFile({ type: "asset", fileName: "report.css", source: readFileSync("src/commands/report/style.css") });
      },
    },
  ],
});
