// `@asw/core/text`: a file's bytes as text, and back. A package that imports it depends on `chardet` itself.
export { decode, type Encoding, encode } from "./text/encoding.js";
