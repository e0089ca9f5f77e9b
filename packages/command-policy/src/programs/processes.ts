// Programs that list, signal or keep processes.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { readKill, readKillByName, readProcessSearch, readPs } from "../readers/processes.js";
import { readScreen, readSentKeys, readTmux, readWindowCommand } from "../readers/terminals.js";
import { localQuery } from "./common.js";

const SELECTORS = {
  "-u|--euid|-U|--uid|--user -t|--terminal -P|--parent -g|--pgroup -G|--group -s|--session --signal": "text",
  "-F|--pidfile": "read",
  "-f|--full -x|--exact -v|--inverse -i -n -o": "",
};
const TARGET = { "-t": "text" };

/** It runs outside the command's process tree, and outlives it. */
const opensWindow: BuiltinSpec = {
  does: "unknown",
  operands: "rest",
  flags: { "-t -s -n -x -y -l -p -F": "text", "-e": "setting", "-c": "folder", "-d -h -v -A -P -b -k": "" },
  reader: readWindowCommand,
};

export const processes = (): Family => ({
  kill: {
    does: "noFlags namesChanges",
    operands: "text",
    reader: readKill,
    strict: true,
    examples: { "kill -HUP 1": "command.harm", "kill -0 1": "command.everyday" },
  },
  // A signal's name looks like a cluster of letters: -TERM, -HUP.
  pkill: {
    does: "signal wordFlags namesChanges",
    operands: "text",
    flags: { ...SELECTORS, "-9 -15 -KILL -TERM -INT -HUP": "" },
    reader: readKillByName,
    strict: true,
    examples: { "pkill -f /usr/bin/python3": "command.irreversible", "pkill -0 node": "command.local" },
  },
  killall: {
    does: "signal wordFlags namesChanges",
    operands: "text",
    flags: { "-u|--user -t -s|--signal": "text", "-r|--regexp|-m -9 -15 -KILL -TERM -q": "", "-l|--list": "local" },
    reader: readKillByName,
    strict: true,
    examples: { "killall -KILL -- node": "command.irreversible", "killall -l": "command.local" },
  },
  taskkill: {
    does: "signal noFlags",
    operands: "text",
    reader: readKillByName,
    examples: { "taskkill /F /IM node.exe": "command.irreversible", "taskkill /PID 4242": "command.signal" },
  },
  renice: { does: "signal", operands: "text", strict: true, examples: { "renice 5 4242": "command.signal" } },
  fuser: {
    does: "namesChanges",
    operands: "text",
    flags: { "-k|--kill": "signal" },
    strict: true,
    examples: { "fuser -k 3000/tcp": "command.signal", "fuser 3000/tcp": "command.everyday" },
  },
  ps: {
    does: "namesChanges",
    operands: "text",
    flags: { "-p|--pid|--ppid -C -o": "text" },
    reader: readPs,
    strict: true,
    examples: { "ps -o pid | xargs kill": "command.irreversible", "ps aux": "command.everyday" },
  },
  pgrep: {
    does: "printsNumber namesChanges",
    operands: "text",
    flags: SELECTORS,
    reader: readProcessSearch,
    strict: true,
    examples: { "pgrep -F ../outside/x": "path.outside", "pgrep -fl node": "command.everyday" },
  },
  pidof: {
    does: "printsNumber namesChanges",
    operands: "text",
    reader: readProcessSearch,
    strict: true,
    examples: { "kill $(pidof node)": "command.irreversible", "pidof node": "command.everyday" },
  },
  pm2: {
    subcommands: {
      "list|ls|status show|describe": localQuery,
      "stop restart reload delete": { does: "signal", operands: "text", verbs: { all: "irreversible" } },
      kill: { does: "signal irreversible" },
      "startup unstartup": { does: "system" },
    },
    examples: { "pm2 delete all": "command.irreversible", "pm2 list": "command.local" },
  },

  tmux: {
    operands: "rest",
    flags: { "-L -T": "text", "-S": "write", "-f": "read unclear", "-c": "shell", "-V": "local", "-u -2": "" },
    reader: readTmux,
    strict: true,
    examples: {
      "tmux new -d 'git reset --hard'": "command.irreversible",
      "tmux capture-pane -p -t dev": "command.local",
    },
  },
  "tmux:command": {
    subcommands: {
      "list-sessions|ls list-windows|lsw list-panes|lsp list-clients|lsc list-keys list-buffers|lsb list-commands show-messages show-window-options|showw has-session|has capture-pane|capturep display-message|display show-options|show":
        { ...localQuery, flags: TARGET },
      "select-pane|selectp select-window|selectw select-layout|selectl resize-pane|resizep resize-window rename-window|renamew rename-session|rename swap-pane|swapp swap-window|swapw join-pane|joinp move-pane move-window|movew break-pane|breakp link-window rotate-window next-layout last-pane|lastp last-window|last next-window|next previous-window|prev copy-mode refresh-client|refresh start-server|start show-environment|showenv show-buffer|showb clear-history wait-for|wait attach-session|attach|a detach-client|detach switch-client":
        { does: "unknown", operands: "text", flags: { "-t -s": "text" } },
      "new-session|new new-window|neww split-window|splitw respawn-pane|respawnp respawn-window run-shell|run pipe-pane|pipep":
        opensWindow,
      "send-keys|send": {
        does: "unknown",
        operands: "rest",
        flags: { "-t -N": "text", "-l -R": "", "-H": "unclear" },
        reader: readSentKeys,
      },
      "kill-session kill-window|killw kill-pane|killp": {
        does: "signal",
        operands: "text",
        flags: { ...TARGET, "-a": "irreversible" },
      },
      "kill-server": { does: "signal irreversible" },
      "set-option|set set-window-option|setw": {
        does: "unknown",
        operands: "text",
        flags: TARGET,
        verbs: { "*command* *shell* *-*[[]* after-* *-hook": "unclear" },
      },
      "save-buffer|saveb": { does: "unknown", operands: "write", flags: { "-b": "text" } },
    },
    // Hooks, bindings and pasted buffers run commands that we do not see.
    otherwise: { does: "unclear" },
    strict: true,
    examples: {
      "tmux new -d 'git reset --hard'": "command.irreversible",
      "tmux capture-pane -p -t dev": "command.local",
    },
  },
  screen: {
    does: "unknown",
    operands: "rest",
    flags: { "-S -p -t -h -T": "text", "-c": "read unclear", "-d -D -m -L -X -r|-x|-R": "" },
    reader: readScreen,
    strict: true,
    examples: { "screen -dm rm -rf ../outside": "path.outside", "screen -ls": "command.local" },
  },
});
