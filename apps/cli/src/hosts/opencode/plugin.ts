/** The plugin's source, with `command` as the shell line that starts the hook. It only passes things on. */
export function pluginSource(command: string, standIns: string): string {
  return `// Written by \`asw init opencode\`.
import { spawn } from "node:child_process";
import { existsSync } from "node:fs";
import { fileURLToPath } from "node:url";

const COMMAND = ${JSON.stringify(command)};
const STAND_INS = ${JSON.stringify(standIns)};
const SHELL = process.platform === "win32" ? ["powershell", "-NoProfile", "-Command"] : ["/bin/sh", "-c"];

export const AgentSafeWorkspace = async ({ directory }) => {
  const parents = new Map();
  const turns = new Map();
  // The calls that have been allowed, each with its ticket or "none".
  const running = new Map();
  const hasStandIn = existsSync(STAND_INS + "/bash");
  let shell = "bash";

  // Rejects if the hook refuses or fails, and OpenCode then shows the model the error in place of a result.
  function send(event, { sessionID, callID, tool }, fields) {
    let session = sessionID;
    while (parents.has(session)) session = parents.get(session);
    const origin = { session_id: session, turn_id: turns.get(session), agent_id: session === sessionID ? null : sessionID };
    const input = { hook_event_name: event, cwd: directory, ...origin, tool_use_id: callID, tool_name: tool, ...fields };
    return new Promise((resolve, reject) => {
      const hook = spawn(SHELL[0], [...SHELL.slice(1), COMMAND]);
      const output = { stdout: "", stderr: "" };
      for (const name in output) hook[name].setEncoding("utf8").on("data", (text) => (output[name] += text));
      hook.stdin.on("error", () => {}).end(JSON.stringify(input));
      hook.on("error", reject).on("close", (code) => {
        if (code === 0) resolve(output.stdout);
        else reject(new Error(output.stderr || "asw failed, so nothing is allowed."));
      });
    }).then((text) => {
      const reply = JSON.parse(text || "{}");
      if (reply.refusal) throw new Error(reply.refusal);
      return reply;
    });
  }

  return {
    // The stand-in starts a command from its ticket, and hands everything else to the person's shell.
    async config(config) {
      const own = config.shell ?? process.env.SHELL ?? "";
      if (!hasStandIn || own.startsWith(STAND_INS)) return;
      if (/(^|\\/)(ba|z|da|k)?sh$/.test(own)) shell = own;
      config.shell = STAND_INS + (shell.endsWith("zsh") ? "/zsh" : "/bash");
    },
    async "shell.env"({ callID }, { env }) {
      const mayBeTicketed = !running.has(callID) && [...running.values()].some((ticket) => ticket !== "none");
      Object.assign(env, { ASW_SHELL: shell, ASW_TICKET: running.get(callID) ?? (mayBeTicketed ? "unknown" : "none") });
    },
    async "chat.message"(call, { message, parts }) {
      turns.set(call.sessionID, message.id);
      const files = parts.filter(({ url }) => url?.startsWith("file:")).map(({ url }) => fileURLToPath(url));
      const prompt = parts.flatMap(({ type, synthetic, text }) => (type === "text" && !synthetic ? text : [])).join(" ");
      // Without files there is nothing to refuse: the prompt only names the turn.
      const sent = send("chat.message", call, { files, prompt });
      await (files.length > 0 ? sent : sent.catch(() => {}));
    },
    async "tool.execute.before"(call, { args }) {
      const { ticket = "none" } = await send("tool.execute.before", call, { tool_input: args, has_stand_in: hasStandIn });
      running.set(call.callID, ticket);
    },
    async "tool.execute.after"(call, output) {
      running.delete(call.callID);
      const fields = { tool_input: call.args, tool_response: output, exit_code: output?.metadata?.exit };
      const { result, note } = await send("tool.execute.after", call, fields);
      if (result) Object.assign(output, result);
      if (note && typeof output.output === "string") output.output += "\\n" + note;
    },
    // A tool that throws gets no tool.execute.after.
    async event({ event: { type, properties: { info, part } = {} } }) {
      if (type === "session.created" && info.parentID) parents.set(info.id, info.parentID);
      if (part?.state?.status !== "error" || !running.delete(part.callID)) return;
      await send("tool.execute.after", part, { tool_input: part.state.input, error: part.state.error }).catch(() => {});
    },
  };
};
`;
}

/** The shell line in a plugin that `pluginSource` wrote. */
export function commandInPlugin(source: string): string | undefined {
  const literal = /^const COMMAND = (".*");\r?$/m.exec(source)?.[1];
  return literal && JSON.parse(literal);
}
