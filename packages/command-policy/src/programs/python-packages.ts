// Python's installers and project managers.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { readUvRun } from "../readers/interpreters.js";
import { readPackageRunner } from "../readers/package-runners.js";
import { readUrls } from "../readers/servers.js";
import { builds, installs, localQuery, publishes } from "./common.js";

const looks: BuiltinSpec = { does: "readsHere" };
const INDEXES = {
  "--index-url|--default-index --extra-index-url --proxy": "address network",
  "--index --find-links": "text",
};
const LOCKED = { "--frozen --locked --deploy": "fromLockfile" };
const OUTPUT = { "-o|--output-file|--output|--out-dir": "write" };

const toolRunner: BuiltinSpec = {
  does: "runner",
  operands: "rest",
  flags: { "--from --with --spec -p|--python": "text" },
  reader: readPackageRunner,
};

const pip = (): BuiltinSpec => ({
  module: true,
  flags: { "--log --cache-dir": "write", "--python": "text", "-q|--quiet -v|--verbose": "" },
  subcommands: {
    "list freeze show check inspect debug help hash tree": {
      does: "namesChanges",
      operands: "text",
      flags: { "-o|--outdated": "network" },
    },
    "install uninstall download wheel sync compile": {
      does: "install",
      flags: {
        ...INDEXES,
        "-i": "address network",
        "-r|--requirement -c|--constraint": "read",
        "-t|--target --prefix --root -d|--dest -w|--wheel-dir --src --report -o|--output-file": "write",
        "--user --system --break-system-packages": "global",
        "-e|--editable": "mention",
        "-U|--upgrade -y|--yes --pre --no-deps --no-cache-dir --force-reinstall --no-build-isolation": "",
      },
      reader: readUrls,
    },
    "index search": { does: "network" },
    config: { subcommands: { "list get debug": {} }, otherwise: { does: "system" } },
    cache: { subcommands: { "list dir info": {} }, otherwise: installs },
  },
});

export const pythonPackages = (): Family => ({
  "pip|pip3": {
    ...pip(),
    strict: true,
    examples: { "pip install --user requests": "command.global-install", "pip list --user": "command.everyday" },
  },
  uv: {
    module: true,
    flags: {
      ...INDEXES,
      "--directory": "folder",
      "--project --config-file": "read",
      "--cache-dir": "write",
      "-p|--python --extra --no-extra --group --no-group --only-group --color --resolution --prerelease --exclude-newer --link-mode --index-strategy":
        "text",
      "-q|--quiet -v|--verbose --offline --no-cache --dev --no-dev --all-extras --all-groups": "",
    },
    subcommands: {
      run: {
        operands: "rest",
        flags: {
          "--with|-w --with-requirements --with-editable": "text install",
          "--package": "text",
          "--env-file": "load",
          "-m|--module --frozen --locked --no-sync --no-project --isolated --active -s|--script": "",
        },
        reader: readUvRun,
      },
      pip: pip(),
      "sync add remove lock self": { ...installs, flags: LOCKED, reader: readUrls },
      "venv init": { does: "orHere", operands: "write", flags: { "--name --prompt": "text" } },
      "build export tree version help format": { ...builds, flags: OUTPUT },
      publish: publishes,
      tool: { subcommands: { run: toolRunner, "list dir": {} }, otherwise: installs },
      "python cache": { subcommands: { "list find dir pin": {} }, otherwise: installs },
    },
    strict: true,
    examples: {
      "uv run manage.py flush --noinput": "command.irreversible",
      "uv run --no-group docs pytest": "command.everyday",
    },
  },
  uvx: {
    ...toolRunner,
    strict: true,
    examples: { "uvx sometool delete x": "command.irreversible", "uvx ruff check": "command.package-runner" },
  },
  pipx: {
    module: true,
    subcommands: { run: toolRunner, list: {}, "uninstall-all": { does: "system" } },
    otherwise: installs,
    strict: true,
    examples: { "pipx run sometool purge": "command.irreversible", "pipx list": "command.everyday" },
  },
  "poetry pdm pipenv hatch rye pixi flit": {
    module: true,
    flags: { "-C|--directory": "folder" },
    subcommands: {
      run: { operands: "rest", reader: readUvRun },
      "show list check env graph about info": looks,
      "build test fmt lint version export init clean": { ...builds, flags: OUTPUT },
      new: { does: "writesHere", operands: "write" },
      "install add remove update lock sync uninstall self": { ...installs, flags: LOCKED },
      publish: publishes,
    },
    strict: true,
    examples: { "poetry publish --build": "command.irreversible", "poetry env remove --all": "command.everyday" },
  },
  "conda mamba micromamba": {
    flags: { "-n|--name": "text" },
    subcommands: {
      run: {
        operands: "command",
        flags: { "-p|--prefix": "text", "--cwd": "folder", "--no-capture-output --live-stream": "" },
      },
      "list info activate deactivate": {},
      config: { does: "system", flags: { "--show --show-sources --get --describe": "local" } },
      init: { does: "system" },
      "remove|uninstall": { ...installs, flags: { "--all": "system" } },
      env: {
        subcommands: { "list export": { flags: { "-f|--file": "write" } }, remove: { does: "system" } },
        otherwise: { ...installs, flags: { "-p|--prefix": "write" } },
      },
    },
    otherwise: { ...installs, flags: { "-p|--prefix": "write", "-c|--channel": "text" } },
    strict: true,
    examples: { "conda run reboot": "command.harm", "conda config --show": "command.local" },
  },
  pyenv: {
    subcommands: { "versions version which local prefix root": {}, whence: localQuery, exec: { operands: "command" } },
    otherwise: installs,
    strict: true,
    examples: { "pyenv exec reboot": "command.harm", "pyenv versions": "command.everyday" },
  },
  deactivate: { strict: true, examples: { deactivate: "command.everyday" } },
  twine: {
    module: true,
    subcommands: { check: looks, upload: publishes },
    strict: true,
    examples: { "twine upload": "command.irreversible", "twine check": "command.everyday" },
  },
  "setup.py": {
    does: "local",
    verbs: { "upload register": "irreversible" },
    examples: { "setup.py upload": "command.irreversible", "setup.py": "command.local" },
  },
  "python:venv": {
    operands: "write",
    flags: { "--prompt": "text" },
    strict: true,
    examples: { "python -m venv ../outside/x": "path.outside", "python -m venv a.txt": "command.everyday" },
  },
  virtualenv: {
    module: true,
    operands: "write",
    flags: { "-p|--python --prompt": "text" },
    strict: true,
    examples: { "virtualenv ../outside/x": "path.outside", "virtualenv a.txt": "command.everyday" },
  },
  "python:ensurepip": { ...installs, strict: true, examples: { "python -m ensurepip": "command.install" } },
});
