// Programs that act on the machine rather than on the project.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { readCrontab, readServiceControl } from "../readers/processes.js";
import { changesMachine, localQuery } from "./common.js";

const looks: BuiltinSpec = { does: "namesChanges", operands: "text" };
const harms: BuiltinSpec = { does: "harm", operands: "text" };

/** Changes the machine, but for these subcommands. */
const queriesBy = (subcommands: string): BuiltinSpec => ({
  subcommands: { [subcommands]: localQuery },
  otherwise: changesMachine,
});
/** Changes the machine, unless one of these flags is given. */
const queriesWith = (flags: string): BuiltinSpec => ({ ...changesMachine, flags: { [flags]: "local" } });
/** Only these flags are known to ask, and to do no more. */
const unknownBut = (queries: string, flags: BuiltinSpec["flags"]): BuiltinSpec => ({
  does: "unknown wordFlags",
  flags: { [queries]: "", ...flags },
  reader: (call) => ({ isLocal: call.has(...queries.split(" ")) && !call.is("system") }),
});
/** Without a word, or with one that only asks, it shows the present state. */
const showsWhenBare = (query: RegExp): BuiltinSpec => ({
  ...changesMachine,
  reader: (call) => ({ isLocal: call.words.every((word) => query.test(word)) }),
});

export const system = (): Family => ({
  "sudo doas pkexec run0 gosu": {
    does: "privilege",
    operands: "command",
    flags: {
      "-u|--user -g|--group -p|--prompt -C --host -r -t -T -U -R": "text",
      "-D|--chdir": "folder",
      "-e|--edit": { operands: "write" },
      "-E -H -n -S -i -s -b -k -l -v": "",
    },
  },
  "su runuser sg": { does: "privilege", operands: "text", flags: { "-c|--command": "shell" } },
  "chroot nsenter": { does: "privilege", operands: "text command" },
  "sudoedit visudo setcap passwd chpasswd chsh chage useradd userdel usermod adduser deluser groupadd groupmod groupdel delgroup gpasswd newgrp mknod sysadminctl":
    { does: "privilege" },
  "shutdown reboot halt poweroff init telinit kexec killall5": harms,

  "systemctl loginctl": {
    flags: { "-t|--type --state -p|--property -n|--lines": "text", "--user --now --no-pager --failed -a|--all": "" },
    subcommands: {
      "status show cat list-units list-unit-files list-timers is-active is-enabled is-failed": looks,
      "list-sockets list-dependencies list-jobs list-sessions list-users get-default is-system-running show-environment":
        localQuery,
      "poweroff reboot halt kexec suspend hibernate rescue emergency soft-reboot": harms,
    },
    otherwise: showsWhenBare(/^--(?:user|failed|all|no-pager|type=\w+|state=\w+)$/),
    reader: readServiceControl,
  },
  "service rc-service": {
    operands: "text",
    verbs: { "*start stop *reload zap": "system" },
    reader: readServiceControl,
  },
  launchctl: queriesBy("list print print-disabled blame getenv version help"),
  "timedatectl hostnamectl localectl": showsWhenBare(/^(?:status|show|list-\w+|--no-pager)$/),
  "mount swapon losetup": showsWhenBare(/^(?:-[ls]|--(?:show|list|summary))$/),
  "iptables ip6tables": showsWhenBare(
    /^(?:-[LSnv]+|--(?:list|list-rules|line-numbers)|-t|nat|filter|INPUT|OUTPUT|FORWARD)$/,
  ),
  "firewall-cmd": showsWhenBare(/^--(?:state|(?:list|get|query)-[\w=/-]+|zone=\w+)$/),
  "nft ufw csrutil": queriesBy("list status show version"),
  ldconfig: queriesWith("-p|--print-cache"),
  "update-alternatives": queriesWith("--list --display --query --get-selections"),
  pmset: queriesWith("-g"),
  spctl: queriesWith("--status -a|--assess"),
  nvram: showsWhenBare(/^-[px]+$/),
  "xcode-select": queriesWith("-p|--print-path -v|--version"),
  tmutil: queriesBy(
    "status version help latestbackup listbackups listlocalsnapshots listlocalsnapshotdates destinationinfo isexcluded machinedirectory uniquesize verifychecksums compare calculatedrift",
  ),
  networksetup: showsWhenBare(/^(?:-(?:list|get|show|print)\w+|[^-].*)$/),
  scutil: unknownBut("--dns --proxy --nwi --get", { "--set": "system" }),
  mdutil: unknownBut("-s", { "-E -i -X": "system" }),
  pkgutil: unknownBut("--pkgs --pkg-info --files --file-info --check-signature", { "--forget": "system" }),
  hdiutil: { subcommands: { "info imageinfo": localQuery } },
  arp: showsWhenBare(/^-[anev]+$/),
  "umount swapoff modprobe insmod rmmod setenforce at batch iptables-restore pfctl grub-install update-grub efibootmgr update-rc.d chkconfig ifdown wg-quick a2dissite a2dismod atrm":
    changesMachine,
  crontab: { operands: "read", flags: { "-u": "text", "-l -r -e": "" }, reader: readCrontab },
  sysctl: { operands: "text", flags: { "-w|--write -p|--load --system": "system" }, verbs: { "*=*": "system" } },
  "ip ifconfig route": {
    operands: "text",
    verbs: { "add d del delete set change flush replace up down": "system", exec: "privilege" },
  },
  nmcli: { does: "unknown", verbs: { "off down delete modify disconnect": "system" } },
  dscl: {
    does: "unknown wordFlags",
    flags: { "-list -read -search": "text local", "-create -delete -append -change -merge -passwd": "privilege" },
  },
  defaults: { operands: "text", verbs: { "write delete import rename": "system" } },
  nginx: { does: "unknown", flags: { "-s": "text system", "-t -v -V": "local" }, reader: readServiceControl },
  "apachectl apache2ctl": {
    does: "unknown",
    verbs: { "stop restart graceful*": "system" },
    reader: readServiceControl,
  },
  journalctl: {
    does: "local",
    operands: "text",
    flags: {
      "--vacuum-time --vacuum-size --vacuum-files": "text system",
      "--rotate --flush --setup-keys --update-catalog --relinquish-var": "system",
    },
    // Any one of those flags makes it more than a query.
    reader: (call) => ({ isLocal: !call.is("system") }),
  },
  dmesg: showsWhenBare(/^(?:-[HTLkwx]+|--(?:human|ctime|follow|color\S*|level\S*)|-l|[a-z,]+)$/),

  "top htop pstree lsof ss netstat free vmstat iostat lscpu lsblk lsb_release sw_vers": looks,
  "nvidia-smi": { ...looks, flags: { "-r|--gpu-reset -pl|--power-limit -pm|--persistence-mode": "system" } },
  "lsmod lspci lsusb lsmem findmnt blkid w last users vm_stat system_profiler mpstat atq ioreg mdfind lshw sensors lsns lslocks lsipc fc-list fc-match glxinfo vulkaninfo kextstat hostinfo":
    localQuery,
  getent: { ...localQuery, verbs: { "shadow gshadow": "credential" } },
});
