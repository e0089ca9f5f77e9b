export { accept, isAccepted, readAccepted, revoke } from "@asw/workspace/internal";
