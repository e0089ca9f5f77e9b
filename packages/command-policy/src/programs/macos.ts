// The tools that come with macOS, beside those that have a twin elsewhere.
import type { Family } from "../calls/family.js";
import { editsInPlace, readAppleScript, readPlistBuddy } from "../readers/macos.js";
import { changesMachine } from "./common.js";

export const macos = (): Family => ({
  plutil: {
    does: "wordFlags",
    operands: "read",
    flags: {
      "-p -lint -s -r -n -append": "",
      "-insert -replace -remove -convert -create -type -expect -e": "text",
      "-extract": "text text",
      "-bool -integer -float -string -date -data -xml -json": "text",
      "-array -dictionary": "",
      "-o": "write",
    },
    reader: editsInPlace(/^-(?:insert|replace|remove|convert|create|extract(?! \S+ raw))\b/, "-o"),
    examples: { "plutil -remove a ../outside/x": "path.outside", "plutil -p a.txt": "command.local" },
  },
  "PlistBuddy|plistbuddy": {
    operands: "read",
    flags: { "-c": "text", "-x": "" },
    reader: readPlistBuddy,
    examples: { "PlistBuddy -c 'Set :a 1' ../outside/x": "path.outside", "PlistBuddy -c Print a.txt": "command.local" },
  },
  sips: {
    does: "wordFlags",
    operands: "read",
    flags: {
      "-g|--getProperty -Z -r|--rotate -f|--flip": "text",
      "-s|--setProperty -z -c -p": "text text",
      "-o|--out": "write",
    },
    reader: editsInPlace(/^-(?!g\b|-getProperty|1\b|-oneLine|-verify)/, "-o"),
    examples: { "sips -Z 64 ../outside/x": "path.outside", "sips -g pixelWidth a.png": "command.local" },
  },
  textutil: {
    does: "local wordFlags",
    operands: "read",
    flags: { "-convert -cat -format -encoding -extension": "text", "-output": "write", "-info -stdout": "" },
    reader: editsInPlace(/^-convert\b/, "-output", "-stdout"),
    examples: { "textutil -cat txt a.txt -output ../x": "path.outside", "textutil -info a.txt": "command.local" },
  },
  "codesign lipo": {
    does: "unknown wordFlags",
    operands: "read",
    flags: {
      "-o|-output": "write",
      "-s|--sign": { is: "text", operands: "write" },
      "--remove-signature": { operands: "write" },
    },
    reader: (call) => ({
      isLocal: call.words.every((word) => /^[^-]|^-(?:d?v*|-verify|-display|info|archs)$/.test(word)),
    }),
    examples: { "codesign -s - ../outside/x": "path.outside", "codesign -dv build/out.js": "command.local" },
  },
  osascript: {
    operands: "script",
    flags: { "-e": { is: "code", operands: "mention" }, "-l -s": "text" },
    reader: readAppleScript,
    strict: true,
    examples: {
      "osascript -e 'do shell script \"id\" with administrator privileges'": "command.privilege",
      "osascript -e 'display notification \"done\"'": "command.inline-code",
    },
  },
  "tccutil systemsetup softwareupdate installer fdesetup profiles kextload kextunload bless dseditgroup asr": {
    ...changesMachine,
    reader: (call) => ({
      isLocal: /^(?:-?(?:get|list)\w*|-l|--(?:list|history)|status|show|-pkginfo|-volinfo|isactive)$/.test(
        call.words[0] ?? "",
      ),
    }),
    examples: { "tccutil reset All": "command.system", "softwareupdate --list": "command.local" },
  },
});
