// The layout that docs/architecture.md describes, as data.

export interface Layout {
  /** The packages that it may import. */
  imports: readonly string[];
  /** Its folders, lowest first. Where none are listed, any order will do in which no import goes back. */
  folders?: readonly string[];
}

const GUARDS = ["path-guard", "secret-shield", "symlink-barrier", "audit-chain", "command-policy"];
const BELOW_WORKSPACE = ["core", ...GUARDS, "sandbox", "snapshots"];
const ALL_PACKAGES = [...BELOW_WORKSPACE, "workspace"];
const words = (text: string): string[] => text.split(" ");

export const LAYOUT: Record<string, Layout> = {
  "packages/core": { imports: [] },
  "packages/path-guard": { imports: ["core"] },
  "packages/secret-shield": { imports: ["core"] },
  "packages/symlink-barrier": { imports: ["core"], folders: words("base pins reach operations") },
  "packages/audit-chain": {
    imports: ["core"],
    folders: words("base format tree checkpoints read proofs write series chain"),
  },
  "packages/command-policy": {
    imports: ["core"],
    folders: words("model shell paths calls readers programs engine executor"),
  },
  "packages/sandbox": { imports: ["core"], folders: words("layout backends network") },
  "packages/snapshots": {
    imports: ["core", "symlink-barrier"],
    folders: words("model store git scan history restore migration maintenance"),
  },
  "packages/workspace": {
    imports: BELOW_WORKSPACE,
    folders: words("text policy project secrets judge log undo pipeline confinement operations session tools adapters"),
  },
  "apps/cli": { imports: ALL_PACKAGES, folders: words("output settings hosts hook sdk commands") },
  "apps/conformance": { imports: ALL_PACKAGES },
  "apps/demo-agent": { imports: ALL_PACKAGES },
};

/** Core leaves these to the packages that import the entry, so that no guard installs what it does not use. */
export const NEEDED_BY_ENTRY: Record<string, string> = {
  "@asw/core/locks": "fs-native-extensions",
  "@asw/core/processes": "signal-exit",
  "@asw/core/text": "chardet",
};
