import type { Family } from "../calls/family.js";
import { readRemoteCopy } from "../readers/file-tools.js";
import { readCurl, readSocket, readSshOptions, readWget } from "../readers/network.js";

const SSH_FLAGS = { "-i": "load", "-F": "read launcher", "-o -l -J -c": "text" };

export const network = (): Family => ({
  curl: {
    does: "download",
    operands: "text",
    flags: {
      "-d|--data|--data-binary|--data-ascii|--data-urlencode|--json -F|--form -H|--header -w|--write-out --url-query --variable":
        "data",
      "-T|--upload-file": "bundle",
      "-K|--config": "read unclear",
      "-b|--cookie": "mention",
      "-E|--cert --key --cacert --netrc-file": "load",
      "-c|--cookie-jar -D|--dump-header --trace --trace-ascii --stderr --libcurl --etag-save": "write",
      "-o|--output --output-dir --url -X|--request -A|--user-agent -u|--user -e|--referer -x|--proxy -m|--max-time -r|--range -C --retry --connect-timeout --resolve --data-raw --form-string":
        "text",
      "-O|--remote-name|--remote-name-all": "",
      "--unix-socket": "write",
    },
    reader: readCurl,
  },
  wget: {
    does: "download",
    operands: "text",
    flags: {
      "-O|--output-document -o|--output-file -a|--append-output --save-cookies": "write",
      "--post-file --body-file -i|--input-file --config --load-cookies": "read",
      "-P|--directory-prefix --header --post-data -U|--user-agent -t|--tries -T|--timeout": "text",
      "--use-askpass": "launch",
      "-e|--execute": "text unclear",
    },
    reader: readWget,
  },
  "http https xh": { does: "download", operands: "data", flags: { "-o|--output": "write" } },
  "aria2c axel lynx w3m links fetch lwp-request ftp lftp tftp": {
    does: "download",
    flags: { "-o|--output|--out": "write" },
  },
  ssh: {
    does: "download",
    operands: "text remote",
    flags: { ...SSH_FLAGS, "-p -L -R -D -W -b -m -S -O": "text", "-E": "write", "-V": "" },
    reader: readSshOptions,
  },
  "scp sftp": {
    operands: "text",
    flags: { ...SSH_FLAGS, "-P": "text", "-S -D": "launch", "-b": "read network" },
    reader: (call) => {
      readSshOptions(call);
      readRemoteCopy(call);
      if (call.name === "sftp") call.report("command.network");
    },
  },
  "ssh-keygen": { operands: "text", flags: { "-f": "write", "-t -b -C -N -P": "text" }, does: "unknown" },
  "ssh-add ssh-copy-id ssh-keyscan": { does: "network" },
  "nc|netcat|ncat|nc.traditional|nc.openbsd": {
    does: "download",
    operands: "text",
    flags: { "-e|--exec -c|--sh-exec --lua-exec": "text harm", "-o|--output": "write" },
    reader: readSocket,
  },
  "socat telnet": { does: "download", operands: "text", reader: readSocket },
  "ping ping6 dig nslookup host whois traceroute mtr nmap ab wrk grpcurl ngrok mail sendmail": { does: "network" },
  openssl: {
    does: "wordFlags",
    flags: {
      "-in -inkey -key -signkey -CAkey -kfile": "read",
      "-out -keyout": "write",
      "-subj": "text",
      "-engine -provider": "text launcher",
    },
    subcommands: { "s_client s_server": { does: "download", reader: readSocket } },
    otherwise: { operands: "read" },
  },
});
