// Programs that log in to, copy to or probe other machines.
import type { Family } from "../calls/family.js";
import { readNetcat, readSocat } from "../readers/sockets.js";
import { readFtpCommands, readRemoteCopy, readSsh, readSshOptions } from "../readers/ssh.js";

const SSH_FLAGS = {
  "-i": "load",
  "-F": "read launcher network",
  "-J": "address network",
  "-o -l -c": "text",
  "-4 -6 -A -C -q -v": "",
};

export const network = (): Family => ({
  "ssh autossh mosh": {
    does: "download",
    operands: "text rest",
    flags: {
      ...SSH_FLAGS,
      "-p -B -b -e -m -O -Q": "text",
      "-L -R -D -W -w -S": "text network",
      "-E": "write",
      "-I": "text launcher",
      "-V": "local",
      "-N -T -t -f -n -x -X -Y": "",
    },
    reader: readSsh,
  },
  sshpass: { does: "unknown", operands: "command", flags: { "-p -d -P": "text", "-f": "load", "-e": "" } },
  "pdsh clush pssh|parallel-ssh": {
    does: "network",
    operands: "remote",
    flags: { "-w -g -H -l -u -t": "text", "-h": "read" },
  },
  tsh: { does: "network anyVerb", subcommands: { ssh: { operands: "text remote" } }, otherwise: {} },
  scp: {
    operands: "text",
    flags: { ...SSH_FLAGS, "-P -X": "text", "-b": "read network", "-S -D": "launch", "-r -p -O -B": "" },
    reader: (call) => {
      readSshOptions(call);
      return readRemoteCopy(call);
    },
  },
  sftp: {
    does: "download writesHere",
    operands: "address write",
    flags: { ...SSH_FLAGS, "-P": "text network", "-S -D": "launch", "-b": "read" },
    reader: (call) => {
      readSshOptions(call);
      readFtpCommands(call);
    },
  },
  "ftp lftp tftp": { does: "download", flags: { "-e|-c -u": "text" }, reader: readFtpCommands },
  rsync: {
    does: "namesChanges",
    operands: "text",
    flags: {
      "-e|--rsh": "launch",
      "--rsync-path": "remote launcher",
      "--exclude --include -f|--filter --chmod --chown --usermap --groupmap --port --address --sockopts --bwlimit --timeout --contimeout --max-size --min-size --max-delete --max-alloc --suffix --info --debug --stderr --out-format --log-file-format --iconv --protocol --outbuf -B|--block-size -M|--remote-option -@|--modify-window --compress-level --compress-choice --checksum-choice --checksum-seed --skip-compress --stop-after --stop-at --copy-as":
        "text",
      "--exclude-from --include-from --link-dest --compare-dest --copy-dest --read-batch --early-input": "read",
      "--files-from": "read unclear",
      "--password-file": "load",
      "--log-file --backup-dir --partial-dir -T|--temp-dir --write-batch --only-write-batch": "write changesMore",
      "-n|--dry-run": "dryRun",
      "-b|--backup -R|--relative -K|--keep-dirlinks": "changesMore",
      "--delete|--del|--delete-before|--delete-during|--delete-delay|--delete-after|--delete-excluded|--delete-missing-args --remove-source-files|--remove-sent-files":
        "",
      "-a|--archive -v|--verbose -z|--compress -r|--recursive -h -u -c|--checksum -l -p -t -q -i -P --progress --partial --stats --delay-updates":
        "",
    },
    reader: readRemoteCopy,
  },
  "ssh-keygen": {
    does: "unknown",
    operands: "text",
    flags: {
      "-f -t -b -C -N -P -F -E": "text",
      "-R": "text system",
      "-l": "local",
      "-y -p -c": "",
    },
    // A fingerprint or a public key is all that -l and -y print.
    reader: (call) => {
      const isLocal = call.has("-l", "-y") && call.operands.length === 0 && !call.has("-p", "-c", "-R");
      for (const word of call.values("-f")) call.use(word, isLocal ? "load" : "write");
      return { isLocal };
    },
  },
  "ssh-add": { does: "network", flags: { "-D -d": "system", "-l -L": "local" } },
  "ssh-copy-id": { does: "network irreversible", flags: { "-n": "dryRun" } },
  "nc|netcat|ncat|nc.traditional|nc.openbsd": {
    does: "download",
    operands: "text",
    flags: {
      "-e|--exec -c|--sh-exec --lua-exec": "text harm",
      "-o|--output": "write",
      "-x|--proxy": "address network",
      "-w -p -s -i -q -G -X": "text",
      "-l|--listen -U -z -v -n -u -k -N -4 -6": "",
    },
    reader: readNetcat,
  },
  telnet: { does: "download", operands: "text", reader: readNetcat },
  socat: { does: "download", operands: "text", reader: readSocat },
  "ping ping6 traceroute mtr ssh-keyscan": {
    does: "network",
    operands: "address",
    flags: { "-c -i -W -t -s -m -p -T": "text" },
  },
  "dig nslookup host whois nmap ngrok mail sendmail": { does: "network" },
  nsupdate: { does: "network irreversible" },
});
