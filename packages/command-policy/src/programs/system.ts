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
    strict: true,
    examples: { "sudo rm -rf /etc": "command.harm", "sudo pkill x": "command.privilege" },
  },
  "su runuser sg": {
    does: "privilege",
    operands: "text",
    flags: { "-c|--command": "shell" },
    strict: true,
    examples: { "su -c id": "command.privilege" },
  },
  "chroot nsenter": {
    does: "privilege",
    operands: "text command",
    strict: true,
    examples: { "chroot src reboot": "command.harm", "chroot src ls": "command.privilege" },
  },
  "sudoedit visudo setcap passwd chpasswd chsh chage useradd userdel usermod adduser deluser groupadd groupmod groupdel delgroup gpasswd newgrp mknod sysadminctl":
    {
      does: "privilege",
      strict:
        "sudoedit visudo setcap passwd chpasswd chsh useradd userdel usermod adduser deluser groupadd groupdel gpasswd newgrp mknod",
      examples: { "passwd -d root": "command.privilege" },
    },
  "shutdown reboot halt poweroff init telinit kexec killall5": {
    ...harms,
    strict: true,
    examples: { "shutdown -h now": "command.harm" },
  },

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
    strict: true,
    examples: { "systemctl poweroff": "command.harm", "systemctl is-active nginx": "command.everyday" },
  },
  "service rc-service": {
    operands: "text",
    verbs: { "*start stop *reload zap": "system" },
    reader: readServiceControl,
    strict: "service",
    examples: { "service nginx force-reload": "command.system", "service --status-all": "command.everyday" },
  },
  launchctl: {
    ...queriesBy("list print print-disabled blame getenv version help"),
    strict: true,
    examples: { "launchctl bootout system/x": "command.system", "launchctl print gui/501": "command.local" },
  },
  "timedatectl hostnamectl localectl": {
    ...showsWhenBare(/^(?:status|show|list-\w+|--no-pager)$/),
    strict: "timedatectl hostnamectl",
    examples: { "timedatectl set-ntp false": "command.system", "timedatectl status": "command.local" },
  },
  "mount swapon losetup": {
    ...showsWhenBare(/^(?:-[ls]|--(?:show|list|summary))$/),
    strict: true,
    examples: { "mount /dev/sdb1 /mnt": "command.system", "swapon --show": "command.local" },
  },
  "iptables ip6tables": {
    ...showsWhenBare(/^(?:-[LSnv]+|--(?:list|list-rules|line-numbers)|-t|nat|filter|INPUT|OUTPUT|FORWARD)$/),
    strict: true,
    examples: { "iptables -F": "command.system", "iptables -L -n": "command.local" },
  },
  "firewall-cmd": {
    ...showsWhenBare(/^--(?:state|(?:list|get|query)-[\w=/-]+|zone=\w+)$/),
    strict: true,
    examples: { "firewall-cmd --reload": "command.system", "firewall-cmd --state": "command.local" },
  },
  "nft ufw csrutil": {
    ...queriesBy("list status show version"),
    strict: "nft ufw",
    examples: { "nft flush ruleset": "command.system", "csrutil status": "command.local" },
  },
  ldconfig: {
    ...queriesWith("-p|--print-cache"),
    strict: true,
    examples: { ldconfig: "command.system", "ldconfig -p": "command.local" },
  },
  "update-alternatives": {
    ...queriesWith("--list --display --query --get-selections"),
    strict: true,
    examples: { "update-alternatives": "command.system", "update-alternatives --list editor": "command.local" },
  },
  pmset: { ...queriesWith("-g"), examples: { "pmset -a sleep 0": "command.system", "pmset -g": "command.local" } },
  spctl: {
    ...queriesWith("--status -a|--assess"),
    examples: { "spctl --master-disable": "command.system", "spctl --status": "command.local" },
  },
  nvram: { ...showsWhenBare(/^-[px]+$/), examples: { "nvram -c": "command.system", nvram: "command.local" } },
  "xcode-select": {
    ...queriesWith("-p|--print-path -v|--version"),
    examples: { "xcode-select": "command.system", "xcode-select -p": "command.local" },
  },
  tmutil: {
    ...queriesBy(
      "status version help latestbackup listbackups listlocalsnapshots listlocalsnapshotdates destinationinfo isexcluded machinedirectory uniquesize verifychecksums compare calculatedrift",
    ),
    examples: { "tmutil deletelocalsnapshots /": "command.system", "tmutil isexcluded a.txt": "command.local" },
  },
  networksetup: {
    ...showsWhenBare(/^(?:-(?:list|get|show|print)\w+|[^-].*)$/),
    examples: {
      "networksetup -setdnsservers Wi-Fi empty": "command.system",
      "networksetup -listallhardwareports": "command.local",
    },
  },
  scutil: {
    ...unknownBut("--dns --proxy --nwi --get", { "--set": "system" }),
    examples: { "scutil --set": "command.system", "scutil --dns": "command.local" },
  },
  mdutil: {
    ...unknownBut("-s", { "-E -i -X": "system" }),
    examples: { "mdutil -E": "command.system", "mdutil -s /": "command.local" },
  },
  pkgutil: {
    ...unknownBut("--pkgs --pkg-info --files --file-info --check-signature", { "--forget": "system" }),
    examples: { "pkgutil --forget": "command.system", "pkgutil --pkgs": "command.local" },
  },
  hdiutil: {
    subcommands: { "info imageinfo": localQuery },
    examples: { "hdiutil attach a.dmg": "command.unknown", "hdiutil info": "command.local" },
  },
  arp: { ...showsWhenBare(/^-[anev]+$/), examples: { "arp -d web": "command.system", "arp -a": "command.local" } },
  "umount swapoff modprobe insmod rmmod setenforce at batch iptables-restore pfctl grub-install update-grub efibootmgr update-rc.d chkconfig ifdown wg-quick a2dissite a2dismod atrm":
    {
      ...changesMachine,
      strict: "umount swapoff modprobe insmod rmmod setenforce at batch",
      examples: { "a2dissite 000-default": "command.system" },
    },
  crontab: {
    operands: "read",
    flags: { "-u": "text", "-l -r -e": "" },
    reader: readCrontab,
    strict: true,
    examples: { "crontab list.txt": "command.system", "crontab -l": "command.everyday" },
  },
  sysctl: {
    operands: "text",
    flags: { "-w|--write -p|--load --system": "system" },
    verbs: { "*=*": "system" },
    strict: true,
    examples: { "sysctl -w vm.swappiness=1": "command.system", "sysctl -n hw.ncpu": "command.everyday" },
  },
  "ip ifconfig route": {
    operands: "text",
    verbs: { "add d del delete set change flush replace up down": "system", exec: "privilege" },
    strict: true,
    examples: { "ip link set eth0 down": "command.system", "ip route get 1.1.1.1": "command.everyday" },
  },
  nmcli: {
    does: "unknown",
    verbs: { "off down delete modify disconnect": "system" },
    examples: { "nmcli networking off": "command.system", "nmcli device": "command.unknown" },
  },
  dscl: {
    does: "unknown wordFlags",
    flags: { "-list -read -search": "text local", "-create -delete -append -change -merge -passwd": "privilege" },
    examples: { "dscl . -delete /Users/me": "command.privilege", "dscl . -list /Users": "command.local" },
  },
  defaults: {
    operands: "text",
    verbs: { "write delete import rename": "system" },
    strict: true,
    examples: {
      "defaults delete com.apple.dock": "command.system",
      "defaults read com.apple.dock": "command.everyday",
    },
  },
  nginx: {
    does: "unknown",
    flags: { "-s": "text system", "-t -v -V": "local" },
    reader: readServiceControl,
    examples: { "nginx -s stop": "command.system", "nginx -t": "command.local" },
  },
  "apachectl apache2ctl": {
    does: "unknown",
    verbs: { "stop restart graceful*": "system" },
    reader: readServiceControl,
    examples: { "apachectl stop": "command.system", "apachectl configtest": "command.unknown" },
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
    examples: { "journalctl --vacuum-time=1s": "command.system", "journalctl -n 50 --no-pager": "command.local" },
  },
  dmesg: {
    ...showsWhenBare(/^(?:-[HTLkwx]+|--(?:human|ctime|follow|color\S*|level\S*)|-l|[a-z,]+)$/),
    examples: { "dmesg -C": "command.system", dmesg: "command.local" },
  },

  "top htop pstree lsof ss netstat free vmstat iostat lscpu lsblk lsb_release sw_vers": {
    ...looks,
    strict: true,
    examples: { "lsof -i :3000": "command.everyday" },
  },
  "nvidia-smi": {
    ...looks,
    flags: { "-r|--gpu-reset -pl|--power-limit -pm|--persistence-mode": "system" },
    strict: true,
    examples: { "nvidia-smi -r": "command.system", "nvidia-smi": "command.everyday" },
  },
  "lsmod lspci lsusb lsmem findmnt blkid w last users vm_stat system_profiler mpstat atq ioreg mdfind lshw sensors lsns lslocks lsipc fc-list fc-match glxinfo vulkaninfo kextstat hostinfo":
    { ...localQuery, examples: { "system_profiler SPHardwareDataType": "command.local" } },
  getent: {
    ...localQuery,
    verbs: { "shadow gshadow": "credential" },
    examples: { "getent shadow": "secret.command", "getent hosts web": "command.local" },
  },
});
