// Programs that act on the machine rather than on the project.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { readCrontab, readKill } from "../readers/processes.js";

const looks: BuiltinSpec = { operands: "text" };
const changes: BuiltinSpec = { does: "system", operands: "text" };
const harms: BuiltinSpec = { does: "harm", operands: "text" };

export const system = (): Family => ({
  "sudo doas pkexec run0 gosu": {
    does: "privilege",
    operands: "command",
    flags: {
      "-u|--user -g|--group -p|--prompt -C -h -r -t -T -U": "text",
      "-D|--chdir": "folder",
      "-e|--edit": { operands: "write" },
    },
  },
  "su runuser sg": { does: "privilege", operands: "text", flags: { "-c|--command": "shell" } },
  "chroot nsenter": { does: "privilege", operands: "text command" },
  "sudoedit visudo setcap passwd chpasswd chsh useradd userdel usermod adduser deluser groupadd groupdel gpasswd newgrp mknod":
    { does: "privilege" },

  "shutdown reboot halt poweroff init telinit kexec killall5": harms,
  "mkfs mke2fs mkswap mkdosfs wipefs blkdiscard fdisk sfdisk gdisk sgdisk cfdisk parted badblocks hdparm": {
    operands: "disk",
    flags: { "-t|--type -L": "text", "-l|--list": { operands: "look" } },
  },
  "lvremove vgremove pvremove": harms,
  "diskutil cryptsetup zpool zfs mdadm": {
    ...changes,
    verbs: { "erase* zeroDisk secureErase reformat partitionDisk luksFormat luksErase destroy": "harm" },
  },
  "systemctl loginctl": {
    subcommands: {
      "status show cat list-units list-unit-files list-timers is-active is-enabled is-failed": looks,
      "poweroff reboot halt kexec suspend hibernate rescue emergency": harms,
    },
    otherwise: changes,
  },
  service: { operands: "text", verbs: { "start stop restart reload": "system" } },
  "launchctl mount umount swapon swapoff losetup modprobe insmod rmmod iptables ip6tables nft ufw firewall-cmd setenforce ldconfig update-alternatives timedatectl hostnamectl at batch":
    changes,
  crontab: { operands: "read", reader: readCrontab },
  sysctl: { operands: "text", flags: { "-w|--write -p|--load": "system" }, verbs: { "*=*": "system" } },
  "ip ifconfig route": {
    operands: "text",
    verbs: { "add del delete set flush replace up down": "system", exec: "privilege" },
  },
  defaults: { operands: "text", verbs: { "write delete": "system" } },
  "security secret-tool pass op keyring": {
    does: "unknown",
    verbs: { "find-*-password dump-keychain export lookup show get read": "credential" },
  },
  "gpg|gpg2": {
    does: "unknown",
    flags: { "--export-secret-keys --export-secret-subkeys": "credential", "-o|--output": "write" },
  },

  kill: { does: "noFlags", operands: "text", reader: readKill },
  "pkill killall renice": { does: "signal", operands: "text" },
  fuser: { operands: "text", flags: { "-k|--kill": "signal" } },
  "ps top htop pstree lsof ss netstat free vmstat iostat lscpu lsblk lsb_release sw_vers nvidia-smi": looks,
  "pgrep pidof": { does: "printsNumber", operands: "text" },

  "apt|apt-get aptitude dnf yum zypper apk brew port snap flatpak choco winget": {
    subcommands: { "list show info policy": looks, search: { does: "network" } },
    otherwise: { does: "install", operands: "text" },
  },
  "apt-cache dpkg-query": looks,
  "dpkg rpm": { flags: { "-i|--install -r|--remove -P|--purge -U -e --configure --unpack": "install" } },
  "pacman nix nix-env nix-shell": { does: "install" },
});
