export { readPolicyFile } from "@asw/workspace/internal";
