// HTTP clients. Only a request whose flags are all listed counts as a plain one, so the usual switches are listed too.
import type { Family } from "../calls/family.js";
import { readApiCall, readCurl, readHttpie, readWget } from "../readers/http.js";
import { readUrls } from "../readers/servers.js";

export const http = (): Family => ({
  curl: {
    does: "download namesChanges",
    operands: "text",
    flags: {
      "-d|--data|--data-binary|--data-ascii|--data-urlencode|--json -F|--form -H|--header --proxy-header -w|--write-out --url-query --variable":
        "data",
      "-T|--upload-file": "bundle",
      "-K|--config": "read unclear network",
      "--expand-url --expand-output --expand-data": "text unclear network",
      "-b|--cookie": "mention",
      "-E|--cert --key --cacert --netrc-file --proxy-cert --proxy-key --proxy-cacert": "load",
      "--etag-compare --capath --crlfile --proxy-capath --proxy-crlfile --egd-file --random-file": "read",
      "-c|--cookie-jar -D|--dump-header --trace --trace-ascii --stderr --libcurl --etag-save --hsts --alt-svc": "write",
      "-o|--output --output-dir --url -X|--request -Q|--quote -A|--user-agent -u|--user -U|--proxy-user -e|--referer -m|--max-time -r|--range -C|--continue-at -z|--time-cond -y -Y --retry --retry-delay --retry-max-time --connect-timeout --max-redirs --max-filesize --limit-rate --noproxy --proto --oauth2-bearer --data-raw --form-string":
        "text",
      "-x|--proxy --preproxy --socks4 --socks4a --socks5 --socks5-hostname --doh-url": "address network",
      "--resolve --connect-to --abstract-unix-socket --request-target --proto-default --dns-servers": "text network",
      "--unix-socket": "write network",
      "-J|--remote-header-name": "changesMore",
      "-O|--remote-name|--remote-name-all -G|--get -I|--head -s|--silent -S|--show-error -f|--fail -L|--location -i|--include -v|--verbose -k|--insecure -N|--no-buffer -g|--globoff -4 -6 -q -#|--progress-bar --no-progress-meter --fail-with-body --compressed --create-dirs --retry-connrefused --retry-all-errors --http1.0 --http1.1 --http2 --tlsv1.2 --path-as-is --crlf":
        "",
      "-V": "local",
    },
    reader: readCurl,
    strict: true,
    examples: {
      "curl --req DELETE https://a.example/x": "command.irreversible",
      "curl http://0.0.0.0:8000/": "command.loopback",
    },
  },
  wget: {
    does: "download namesChanges",
    operands: "text",
    flags: {
      "-O|--output-document -o|--output-file -a|--append-output --save-cookies --rejected-log --hsts-file": "write",
      "--warc-file --warc-tempdir": "write changesMore",
      "--post-file|--body-file --load-cookies --ca-directory --crl-file --warc-dedup": "read",
      "-i|--input-file --config": "read network",
      "--certificate --private-key --ca-certificate": "load",
      "-P|--directory-prefix --header --method --post-data|--body-data -U|--user-agent -t|--tries -T|--timeout -w|--wait --waitretry -l|--level -A|--accept -R|--reject --user --password --referer":
        "text",
      "--use-askpass": "launch",
      "-e|--execute": "text unclear",
      "-H|--span-hosts": "network",
      "-n": "text attached",
      "-q|--quiet -S|--server-response -c|--continue -v --spider --no-verbose --no-check-certificate --retry-connrefused":
        "",
    },
    reader: readWget,
    strict: true,
    examples: {
      "wget --meth DELETE https://x.example.com": "command.irreversible",
      "wget -qO- http://localhost:3000": "command.loopback",
    },
  },
  "http|python:httpie https xh xhs curlie": {
    does: "download",
    operands: "data",
    flags: {
      "-o|--output --session": "write",
      "-a|--auth -A|--auth-type -p|--print --pretty --timeout --verify --raw": "text",
      "--cert --cert-key": "load",
      "--proxy": "text network",
      "-d|--download -b|--body -h|--headers -v|--verbose -j|--json -f|--form -F|--follow -I|--ignore-stdin --check-status":
        "",
    },
    reader: readHttpie,
    strict: "http https xh",
    examples: { "xh delete api.example.com/x": "command.irreversible", "xh GET localhost:3000": "command.loopback" },
  },
  "lwp-request": {
    does: "download",
    operands: "address",
    flags: { "-X|-m -H -c": "text" },
    reader: readApiCall,
    strict: true,
    examples: {
      "lwp-request -m DELETE example.com": "command.irreversible",
      "lwp-request example.com": "command.network",
    },
  },
  "aria2c axel lynx w3m links fetch": {
    does: "download",
    flags: { "-o|--output|--out --dir": "write", "--input-file": "read network" },
    reader: readUrls,
    strict: true,
    examples: { "aria2c -o ../outside/x": "path.outside", "aria2c https://example.com": "command.network" },
  },
  "ab wrk hey siege": {
    does: "network",
    reader: readUrls,
    strict: "ab wrk",
    examples: { "ab https://example.com/": "command.network" },
  },
  grpcurl: {
    does: "network wordFlags",
    flags: { "-d -H": "text" },
    verbs: { "*[./]Delete* *[./]Purge* *[./]Destroy*": "irreversible" },
    strict: true,
    examples: { "grpcurl h:1 a.B/DeleteUser": "command.irreversible", "grpcurl h:1 list": "command.network" },
  },
});
