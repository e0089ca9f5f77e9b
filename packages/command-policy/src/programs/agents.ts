// This product's own command, and agents that would act out of its sight.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { readWindowCommand } from "../readers/terminals.js";

/** These change what the guards allow, or what they have kept. */
const forPerson: BuiltinSpec = { does: "forPerson", operands: "text" };
const looks: BuiltinSpec = { does: "namesChanges", operands: "text" };

export const agents = (): Family => ({
  "asw|asw.js|asw.sh": {
    flags: { "--root --policy --preset --read --write --delete --cwd --timeout": "text", "--json --confine": "" },
    subcommands: {
      "init trust undo purge allow": forPerson,
      // With `verbs`, a word that is not known yet counts as one that may be among them.
      policy: { subcommands: { forget: forPerson }, otherwise: { ...looks, verbs: { forget: "forPerson" } } },
      "check doctor help changes diff": looks,
      scan: { ...looks, flags: { "--sarif": "write" } },
      audit: {
        flags: { "-o|--out|--output": "write", "--otlp": "address" },
        subcommands: {
          rotate: forPerson,
          "show verify report replay checkpoint prove": {},
          // Without --otlp, variables say where the log goes.
          export: { does: "network" },
        },
        otherwise: { verbs: { rotate: "forPerson" } },
      },
      exec: { does: "unclear", operands: "rest", reader: readWindowCommand },
      "hook mcp": { does: "unclear" },
    },
    strict: true,
    examples: { "asw --root . audit rotate": "command.protected", "asw audit show --last 20": "command.everyday" },
  },
  "claude codex gemini cursor-agent aider opencode copilot": {
    does: "unknown",
    flags: {
      "--dangerously-skip-permissions --dangerously-bypass-approvals-and-sandbox --yolo --allow-all-tools --settings":
        "unclear",
    },
    subcommands: {
      "mcp config": { subcommands: { "list|ls get": { operands: "text" } }, otherwise: { verbs: { "*": "unclear" } } },
    },
    otherwise: { verbs: { "mcp config": "unclear" } },
    strict: "claude codex gemini cursor-agent aider opencode",
    examples: { "claude mcp add x": "command.unclear", "claude -p hello": "command.unknown" },
  },
});
