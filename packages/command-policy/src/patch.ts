// `@asw/command-policy/patch`: reading the "*** Begin Patch" format.
export { accessesOf, type FilePatch, type Hunk, type ParsedPatch, parsePatch } from "./model/patch.js";
