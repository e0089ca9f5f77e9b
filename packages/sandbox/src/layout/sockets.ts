import { readFileSync } from "node:fs";
import { join } from "node:path";
import { attempt, entriesOf } from "@asw/core/files";
import { type Environment, realIfPresent } from "./paths.js";
import type { View } from "./view.js";

/** Services that run a program, or use a key, for whoever connects. UID stands for the user's id. */
const ON_THE_MACHINE = `/var/run/docker.sock /run/docker.sock /run/docker /run/containerd /run/podman /run/crio /run/buildkit
  /run/k3s /run/libvirt /run/snapd.socket /run/snapd-snap.socket /run/dbus /run/systemd/private /run/screen /run/WSL
  /run/tmux /var/lib/lxd/unix.socket /var/snap/lxd/common/lxd/unix.socket /var/lib/incus/unix.socket
  /tmp/.X11-unix /tmp/.ICE-unix /tmp/tmux-UID /tmp/zellij-UID /tmp/emacsUID /tmp/cc-socks`;

const IN_THE_HOME = `.docker/run .docker/desktop .colima .lima .orbstack/run .rd/docker.sock .1password
  .local/share/containers/podman/machine .Xauthority .screen`;

/** In $XDG_RUNTIME_DIR, besides every socket at its top. Version managers keep programs there, so the rest stays. */
const IN_THE_RUNTIME_FOLDER = `at-spi containerd docker emacs gcr gnupg hypr i3 keyring libvirt podman systemd tmux-UID
  wezterm zellij`;

/** Each names a socket, a folder of sockets or the key to one. */
const VARIABLES: Readonly<Record<string, RegExp>> = {
  CONTAINER_HOST: /^unix:\/\/(\/.+)/,
  DBUS_SESSION_BUS_ADDRESS: /\bpath=(\/[^,;]+)/,
  DOCKER_HOST: /^unix:\/\/(\/.+)/,
  GNUPGHOME: /^(\/.+)/,
  GPG_AGENT_INFO: /^(\/[^:]+)/,
  KITTY_LISTEN_ON: /^unix:(\/.+)/,
  NVIM: /^(\/.+)/,
  SSH_AUTH_SOCK: /^(\/.+)/,
  TMUX: /^(\/[^,]+)/,
  VSCODE_GIT_IPC_HANDLE: /^(\/.+)/,
  VSCODE_IPC_HOOK_CLI: /^(\/.+)/,
  XAUTHORITY: /^(\/.+)/,
};

/** Sockets with a random part in their name, as the kernel lists them. */
const LISTED =
  /\/(?:ssh-\w+\/agent\.\d+|S\.gpg-agent[\w.]*|dbus-\w+|vscode-(?:ipc|git|ssh-auth)-[\w-]+\.sock|nvim\.\d+\.\d+)$/;
const LISTED_ABSTRACT = /^@(?:\/tmp\/(?:\.X11-unix\/|\.ICE-unix\/|dbus-)|\/containerd-shim\/)/;

/** The sockets through which confined code could have something done outside. Those of databases are not among them. */
export function socketsLeadingOut(env: Environment, home: string): Pick<View, "sockets" | "closesAbstractSockets"> {
  const uid = String(process.getuid?.());
  const words = (list: string): string[] => list.replaceAll("UID", uid).split(/\s+/);
  const listed = attempt(() => readFileSync("/proc/net/unix", "utf8").match(/(?<=\d )[@/].*/g)) ?? [];
  const runtimeFolders = new Set([`/run/user/${uid}`, env.XDG_RUNTIME_DIR || `/run/user/${uid}`]);
  const paths = [
    ...words(ON_THE_MACHINE),
    ...words(IN_THE_HOME).map((name) => join(home, name)),
    ...(env.TMUX_TMPDIR ? [join(env.TMUX_TMPDIR, `tmux-${uid}`)] : []),
    ...[...runtimeFolders].flatMap((folder) =>
      [...words(IN_THE_RUNTIME_FOLDER), ...socketsIn(folder)].map((name) => join(folder, name)),
    ),
    ...Object.entries(VARIABLES).flatMap(([name, pattern]) => pattern.exec(env[name] ?? "")?.[1] ?? []),
    ...listed.filter((name) => name.startsWith("/") && LISTED.test(name)),
  ];
  // People switch an agent off by pointing its variable at /dev/null.
  const present = paths.flatMap((path) => realIfPresent(path) ?? []).filter((path) => !path.startsWith("/dev/"));
  return { sockets: [...new Set(present)], closesAbstractSockets: listed.some((name) => LISTED_ABSTRACT.test(name)) };
}

function socketsIn(folder: string): string[] {
  return entriesOf(folder).flatMap((entry) => (entry.isSocket() ? entry.name : []));
}
