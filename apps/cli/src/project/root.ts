export { CONFIG_NAME, findRoot, foldersUpFrom, nearestProject, realFolder } from "@asw/workspace/internal";
