export { loadProject, type Project, type Start } from "@asw/workspace/internal";
