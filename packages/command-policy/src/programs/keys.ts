// Programs that make, use or keep keys and passwords.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { mentionParts } from "../calls/mentions.js";
import type { ProgramCall } from "../calls/program-call.js";
import { readSocket } from "../readers/sockets.js";
import { readAfterDashes } from "../readers/wrappers.js";
import { localQuery, usesNetwork } from "./common.js";

/** These sign with a key or read a certificate, and print no key. */
const usesKey: BuiltinSpec = { operands: "read", flags: { "-in -key -signkey -CA -CAkey -CAfile -untrusted": "load" } };
const prints: BuiltinSpec = { does: "credential" };
const runsWithSecrets: BuiltinSpec = { does: "network", operands: "text", reader: readAfterDashes };

export const keys = (): Family => ({
  openssl: {
    does: "wordFlags",
    flags: {
      "-in -inkey -key -kfile -config -extfile": "read",
      "-out -keyout": "write",
      "-subj -addext -days -newkey -inform -outform -servername -passin -passout": "text",
      "-engine -provider": "text launcher",
      "-new -x509 -req -nodes -noenc -noout -text -sha256 -hex -base64 -subject -issuer -enddate -dates": "",
    },
    subcommands: {
      "req x509 crl": usesKey,
      "ca pkeyutl rsautl smime cms": {
        operands: "read",
        flags: { "-keyfile -cert -inkey -signer -CAfile": "load" },
      },
      dgst: { operands: "read", flags: { "-sign -verify -prverify": "load" } },
      "crl2pkcs7 pkcs7": { flags: { "-in -certfile": "load" } },
      "rsa pkey ec dsa": {
        operands: "read",
        flags: { "-in": "text", "-pubin -pubout -check -modulus": "" },
        reader: readKeyTool,
      },
      verify: { ...usesKey, operands: "load" },
      s_client: { does: "download", flags: { "-connect": "address", "-proxy": "address network" }, reader: readSocket },
      s_server: { does: "download", reader: readSocket },
    },
    otherwise: { operands: "read" },
    strict: true,
    examples: { "openssl rand -out ../outside/x 8": "path.outside", "openssl dgst -sha256 a.txt": "command.everyday" },
  },
  keytool: {
    does: "unknown wordFlags",
    flags: { "-file -keystore": "text", "-printcert -printcertreq -list": "local", "-delete": "irreversible" },
    reader: (call) => {
      for (const word of call.values("-file", "-keystore")) {
        if (call.isLocal) call.use(word, "load");
        else mentionParts(call, word);
      }
    },
    examples: { "keytool -delete": "command.irreversible", "keytool -printcert": "command.local" },
  },
  "gpg|gpg2": {
    does: "unknown",
    flags: {
      "--export-secret-keys --export-secret-subkeys": "credential",
      "--delete-key|--delete-keys --delete-secret-key|--delete-secret-keys --delete-secret-and-public-key":
        "irreversible",
      "-o|--output": "write",
      "-k|--list-keys -K|--list-secret-keys --version": "local",
      "--export": "",
    },
    strict: true,
    examples: { "gpg --delete-secret-keys me": "command.irreversible", "gpg --list-secret-keys": "command.local" },
  },
  "security secret-tool keyring": {
    does: "unknown",
    verbs: { "find-*-password dump-keychain export lookup show get read": "credential" },
    strict: true,
    examples: {
      "security find-generic-password -s app -w": "secret.command",
      "security list-keychains": "command.unknown",
    },
  },
  // Any word that is no command is the name of a password to print.
  "pass gopass": {
    does: "unknown",
    subcommands: {
      "ls list find search init insert add edit generate mv cp git help version": {},
      "rm remove delete": { does: "irreversible" },
    },
    otherwise: { verbs: { "*": "credential" } },
    strict: "pass",
    examples: { "pass show mail": "secret.command", "pass ls": "command.unknown" },
  },
  op: {
    does: "network anyVerb",
    flags: { "--reveal": "credential", "--env-file": "load" },
    subcommands: { "read get": prints, run: runsWithSecrets, "item document": { verbs: { get: "credential" } } },
    otherwise: {},
    strict: true,
    examples: {
      "op run -- git push --force": "command.irreversible",
      "op account get --format json": "command.network",
    },
  },
  "bw lpass": {
    does: "network anyVerb",
    verbs: { "get show export": "credential" },
    examples: { "bw get password x": "secret.command", "bw status": "command.network" },
  },
  "aws-vault": {
    does: "anyVerb",
    subcommands: { exec: runsWithSecrets, export: prints, list: localQuery },
    otherwise: usesNetwork,
    examples: { "aws-vault exec prod -- aws s3 rb s3://b": "command.irreversible", "aws-vault list": "command.local" },
  },
  "vault bao": {
    does: "network anyVerb",
    subcommands: {
      version: localQuery,
      "print unwrap": prints,
      read: { reader: readVaultPath },
      kv: { subcommands: { get: prints }, otherwise: {} },
      "secrets auth audit": { verbs: { "disable move": "irreversible" } },
      operator: { verbs: { "seal rekey step-down": "irreversible" } },
    },
    otherwise: {},
    strict: "vault",
    examples: { "vault auth disable github": "command.irreversible", "vault version": "command.local" },
  },
  "doppler infisical": {
    does: "network anyVerb",
    flags: { "-p|--project -c|--config -e|--env --path --projectId --format": "text" },
    subcommands: {
      run: { ...runsWithSecrets, flags: { "--command": "shell" }, reader: readAfterDashes },
      export: prints,
      configure: { verbs: { token: "credential" } },
      secrets: {
        flags: { "--only-names": "" },
        subcommands: { "set upload notes folders generate-example-env": {}, delete: { does: "irreversible" } },
        otherwise: { reader: (call) => (call.has("--only-names") ? undefined : call.report("secret.command")) },
      },
    },
    otherwise: {},
    examples: { "doppler secrets": "secret.command", "doppler secrets --only-names": "command.network" },
  },
  "sops ansible-vault chamber": {
    does: "unknown",
    flags: { "-d|--decrypt": "credential" },
    subcommands: { "decrypt view read export env": prints },
    otherwise: {},
    examples: { "sops -d a.yaml": "secret.command", "sops -e a.yaml": "command.unknown" },
  },
});

/** Vault keeps its own settings under the same command as the secrets. */
function readVaultPath(call: ProgramCall): void {
  const [path = ""] = call.operands;
  if (!/^\/?(?:sys|auth|identity)\/|\/(?:metadata|roles?)\//.test(path)) call.report("secret.command");
}

/** `openssl rsa` and its kin print the private key, unless they are asked only for its public part or for a check. */
function readKeyTool(call: ProgramCall): void {
  // OpenSSL takes the last of several such flags, and one that is not listed may print the key as well.
  const isPlain = call.args.flags.every(({ flag }) => flag !== undefined);
  const keepsKey = call.has("-pubin") || (call.has("-pubout", "-noout") && !call.has("-text"));
  for (const word of call.values("-in")) call.use(word, isPlain && keepsKey ? "load" : "read");
}
