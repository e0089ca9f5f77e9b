// The package managers of operating systems.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { changesMachine, installs, localQuery, usesNetwork } from "./common.js";

const looks: BuiltinSpec = { does: "namesChanges", operands: "text" };
/** Other software may depend on what goes. */
const removes: BuiltinSpec = { does: "install system", operands: "text" };

const commands = (): Family => ({
  "list show info policy": looks,
  "depends rdepends deps uses leaves desc config doctor help version repolist installed contents provides showsrc madison":
    localQuery,
  "search outdated": usesNetwork,
  "remove|rm uninstall purge autoremove autopurge erase del zap": removes,
});

export const systemPackages = (): Family => ({
  "apt|apt-get aptitude dnf yum zypper apk port snap flatpak choco winget scoop": {
    flags: { "--simulate|--dry-run": "dryRun", "-y|--yes -q": "" },
    subcommands: commands(),
    otherwise: { ...installs, operands: "text" },
    strict: "apt apt-get aptitude dnf yum zypper apk port snap flatpak choco winget",
    examples: { "apt-get purge -y openssh-server": "command.system", "apt list --installed": "command.everyday" },
  },
  brew: {
    flags: { "--dry-run": "dryRun" },
    subcommands: { ...commands(), services: { subcommands: { "list info": localQuery }, otherwise: changesMachine } },
    otherwise: {
      ...installs,
      operands: "text",
      // Only as the first word are these commands.
      reader: (call) => ({
        isLocal:
          /^--(?:prefix|cellar|cache|caskroom|repo(?:sitory)?|env|version)$/.test(call.words[0] ?? "") ||
          call.words.join(" ") === "tap",
      }),
    },
    strict: true,
    examples: { "brew uninstall --force node": "command.system", "brew --prefix openssl@3": "command.local" },
  },
  "apt-mark": {
    subcommands: { "showauto showmanual showhold": localQuery },
    otherwise: changesMachine,
    examples: { "apt-mark hold git": "command.system", "apt-mark showmanual": "command.local" },
  },
  "apt-cache dpkg-query": { ...looks, strict: true, examples: { "apt-cache policy git": "command.everyday" } },
  dpkg: {
    flags: {
      "-i|--install -U --configure --unpack": "install",
      "-r|--remove -e -P|--purge": "install system",
      "-l|--list -L|--listfiles -S|--search": { operands: "text" },
    },
    strict: true,
    examples: { "dpkg --purge libc6": "command.system", "dpkg --print-architecture": "command.everyday" },
  },
  rpm: {
    flags: {
      "--install -i -U|--upgrade --configure --unpack": "install",
      "-e|--erase -r|--remove -P|--purge": "install system",
      "-q|--query": { is: "local", operands: "text" },
    },
    strict: true,
    examples: { "rpm --purge x": "command.system", "rpm -qi jq": "command.local" },
  },
  "pacman yay paru": {
    ...installs,
    flags: { "-Q|--query": "local", "-R|--remove": "system" },
    strict: "pacman",
    examples: { "pacman -Rns base": "command.system", "pacman -Qi git": "command.local" },
  },
});
