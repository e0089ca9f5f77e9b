// Copilot keeps what a person has approved by project folder. The runner is approved there, and so is its folder.
import { dirname, join } from "node:path";
import { isDeepStrictEqual } from "node:util";
import { type FileChange, jsonChange } from "../../settings/file-change.js";
import { settingIn } from "../../settings/json-file.js";
import { withItem, withoutItem } from "../../settings/json-lists.js";
import type { JsonPath } from "../../settings/json-text.js";
import { runnerFile } from "../hand-over.js";
import { copilot } from "./host.js";

export function approveRunner(root: string, goal: "add" | "remove"): FileChange[] {
  const edit = goal === "add" ? withItem : withoutItem;
  return jsonChange(permissionsFile(), (text) =>
    approvals(root).reduce((result, [list, item]) => edit(result, list, item), text),
  );
}

export function isRunnerApproved(root: string): boolean {
  return approvals(root).every(([list, item]) =>
    [settingIn(permissionsFile(), ...list.map(String))].flat().some((each) => isDeepStrictEqual(each, item)),
  );
}

function approvals(root: string): [list: JsonPath, item: unknown][] {
  const runner = runnerFile(copilot);
  return [
    [["locations", root, "tool_approvals"], { kind: "commands", commandIdentifiers: [runner, "exit"] }],
    [["locations", root, "allowed_directories"], dirname(runner)],
  ];
}

function permissionsFile(): string {
  return join(copilot.home(), "permissions-config.json");
}
