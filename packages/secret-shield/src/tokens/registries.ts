import type { TokenFormat } from "./format.js";

export const REGISTRIES: readonly TokenFormat[] = [
  {
    kind: "npm-token",
    description: "npm token",
    prefixes: "npm_",
    body: /[A-Za-z\d]{36,48}/y,
    examples: { matching: "npm_<a36>", notMatching: "npm_<a35> xnpm_<a36>" },
  },
  {
    kind: "pypi-token",
    description: "PyPI token",
    prefixes: "pypi-AgE",
    body: /[\w-]{50,2048}/y,
    examples: { matching: "pypi-AgE<w150>", notMatching: "pypi-AgE<w49> xpypi-AgE<w150>" },
  },
  {
    kind: "rubygems-token",
    description: "RubyGems API key",
    prefixes: "rubygems_",
    body: /[a-f\d]{48}/y,
    examples: { matching: "rubygems_<h48>", notMatching: "rubygems_<h47> rubygems_<a48>" },
  },
  {
    kind: "crates-token",
    description: "crates.io token",
    prefixes: "cio",
    body: /(?=[a-z]{0,31}[A-Z\d])[A-Za-z\d]{32}/y,
    examples: { matching: "cio<a32>", notMatching: "cio<a31> xcio<a32>" },
  },
  {
    kind: "nuget-api-key",
    description: "NuGet API key",
    prefixes: "oy2",
    body: /[a-z\d]{43}/y,
    examples: { matching: "oy2<l43>", notMatching: "oy2<l42> oy2<a43>" },
  },
  {
    kind: "docker-token",
    description: "Docker Hub token",
    prefixes: "dckr_pat_ dckr_oat_",
    body: /[\w-]{27,64}/y,
    examples: { matching: "dckr_pat_<w27>", notMatching: "dckr_pat_<w26> xdckr_pat_<w27>" },
  },
  {
    kind: "clojars-token",
    description: "Clojars deploy token",
    prefixes: "CLOJARS_",
    body: /[a-f\d]{60}/y,
    examples: { matching: "CLOJARS_<h60>", notMatching: "CLOJARS_<h59> CLOJARS_<a60>" },
  },
  {
    kind: "artifactory-token",
    description: "JFrog Artifactory key or reference token",
    prefixes: "AKCp cmVmdGtu",
    body: /[A-Za-z\d]{56,72}/y,
    examples: { matching: "AKCp<a69>", notMatching: "AKCp<a55> xAKCp<a69>" },
  },
  {
    kind: "deno-token",
    description: "Deno Deploy or JSR token",
    prefixes: "ddp_ ddo_ jsrp_ jsrw_",
    body: /[A-Za-z\d]{35,48}/y,
    examples: { matching: "ddp_<a36>", notMatching: "ddp_<a34> xddp_<a36>" },
  },
];
