// A name that starts with "python:" is a module that runs only as `python -m NAME`.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { readPackageRunner, readPython, readUvRun } from "../readers/interpreters.js";

const local: BuiltinSpec = { does: "readsHere" };
const builds: BuiltinSpec = { does: "writesHere" };
const installs: BuiltinSpec = { does: "install" };
const publishes: BuiltinSpec = { does: "network irreversible", flags: { "--dry-run": "dryRun" } };
const toolRunner: BuiltinSpec = {
  does: "runner",
  operands: "rest",
  flags: { "--from --with --spec -p|--python": "text" },
  reader: readPackageRunner,
};
const checker: BuiltinSpec = {
  module: true,
  does: "readsHere",
  operands: "search",
  flags: {
    "--ignore --ignore-paths --ignore-patterns --exclude --select --disable --enable --msg-template": "text",
    "--output|--output-file": "write",
  },
};

const pip = (): BuiltinSpec => ({
  module: true,
  flags: {
    "-r|--requirement -c|--constraint": "read",
    "-t|--target --prefix --root -d|--dest --log": "write",
    "-i|--index-url --python": "text",
  },
  subcommands: {
    "list freeze show check inspect debug help hash tree": { operands: "text", flags: { "-o|--outdated": "network" } },
    "install uninstall download wheel sync compile": installs,
    "index search": { does: "network" },
    "config cache": { subcommands: { "list dir info get debug": {} }, otherwise: { does: "system" } },
  },
});

const djangoAdmin: BuiltinSpec = {
  module: true,
  flags: { "-c|--command": "code", "-o|--output": "write", "-k --settings": "text" },
  verbs: { "flush reset_db": "irreversible", dbshell: "unknown" },
};

export const python = (): Family => ({
  "python|python2|python3|pypy|py ipython": {
    operands: "script",
    flags: {
      "-c": { is: "code", operands: "rest" },
      "-m": { is: "rest", operands: "rest" },
      "-W -X": "text",
      "-V|--version -h|--help": { operands: "text" },
    },
    reader: readPython,
  },
  "pip|pip3": pip(),
  uv: {
    module: true,
    flags: { "--directory": "folder", "--project": "read", "-p|--python --package --extra --group": "text" },
    subcommands: {
      run: {
        operands: "rest",
        flags: { "--with --with-requirements": "text install", "--env-file": "load", "-m|--module": "" },
        reader: readUvRun,
      },
      pip: pip(),
      "sync add remove lock self": installs,
      "venv init": { does: "orHere", operands: "write" },
      "build export tree version help format": builds,
      publish: publishes,
      tool: { subcommands: { run: toolRunner, "list dir": {} }, otherwise: installs },
      "python cache": { subcommands: { "list find dir pin": {} }, otherwise: installs },
    },
  },
  uvx: toolRunner,
  pipx: { module: true, subcommands: { run: toolRunner, list: {} }, otherwise: installs },
  "poetry pdm pipenv hatch rye pixi flit": {
    module: true,
    flags: { "-C|--directory": "folder" },
    subcommands: {
      run: { operands: "rest", reader: readUvRun },
      "show list check env graph about info": local,
      "build test fmt lint version export init new clean": builds,
      "install add remove update lock sync uninstall self": installs,
      publish: publishes,
    },
  },
  "conda mamba micromamba": {
    flags: { "-n|--name -c|--channel -p|--prefix": "text" },
    subcommands: {
      run: { operands: "command" },
      "list info activate deactivate": {},
      env: { subcommands: { "list export": {} }, otherwise: installs },
    },
    otherwise: installs,
  },
  pyenv: {
    subcommands: { "versions version which local prefix root": {}, exec: { operands: "command" } },
    otherwise: installs,
  },
  deactivate: {},
  twine: { module: true, subcommands: { check: local, upload: publishes } },
  "python:venv": { operands: "write", flags: { "--prompt": "text" } },
  virtualenv: { module: true, operands: "write", flags: { "-p|--python --prompt": "text" } },

  "pytest|py.test nosetests nose2 trial behave": {
    module: true,
    does: "writesHere",
    operands: "search",
    flags: {
      "-k -m -p -n -o -W -r --tb --maxfail --deselect --ignore": "text",
      "--junitxml|--junit-xml --basetemp --html --log-file": "write",
    },
  },
  "python:unittest python:doctest python:py_compile python:compileall python:tabnanny": {
    does: "writesHere",
    operands: "search",
    flags: { "-k -p": "text" },
  },
  "tox nox": { module: true, does: "writesHere" },
  "pre-commit|python:pre_commit": {
    does: "writesHere",
    verbs: { "install uninstall": "protected", autoupdate: "network" },
  },
  coverage: {
    module: true,
    subcommands: {
      run: {
        operands: "script",
        flags: { "-m": { is: "rest", operands: "rest" }, "--source --omit --include --rcfile": "text" },
        reader: readPython,
      },
    },
    otherwise: { does: "writesHere", flags: { "-o -d": "write" } },
  },
  "python:cProfile python:profile python:pdb python:trace": {
    operands: "script",
    flags: { "-o": "write", "-s": "text", "-c": "code", "-m": { is: "rest", operands: "rest" } },
    reader: readPython,
  },
  "python:timeit": { operands: "code", flags: { "-s": "code", "-n -r": "text" } },
  "mypy dmypy pyright basedpyright ty pylint flake8 pycodestyle pydocstyle pyflakes bandit vulture radon pyreverse":
    checker,
  "black isort autopep8 yapf autoflake pyupgrade docformatter": {
    ...checker,
    operands: "write",
    flags: { "--check|--check-only --diff": { operands: "search" }, "-l|--line-length --profile --exclude": "text" },
  },
  ruff: {
    ...checker,
    subcommands: { format: { operands: "write", flags: { "--check --diff": { operands: "search" } } } },
    otherwise: { operands: "search", flags: { "--fix": { operands: "write" } } },
  },
  "sphinx-build|python:sphinx": {
    operands: "read write read",
    flags: { "-b -D -A -j -t -M": "text", "-c": "read", "-d -w": "write" },
  },
  "sphinx-apidoc sphinx-autogen sphinx-quickstart cython cythonize stubgen pdoc": {
    module: true,
    does: "writesHere",
    operands: "read",
    flags: { "-o": "write" },
  },
  "python:build maturin mkdocs": {
    module: true,
    does: "writesHere",
    flags: { "-o|--outdir": "write" },
    verbs: { "publish upload gh-deploy": "network irreversible" },
  },
  "django-admin|manage.py|python:django": djangoAdmin,
  alembic: { module: true, does: "writesHere", flags: { "-m": "text" }, verbs: { downgrade: "irreversible" } },
  jupyter: { module: true, subcommands: { "nbconvert execute kernelspec": builds }, otherwise: { does: "network" } },
  "flask uvicorn gunicorn streamlit celery python:http.server": {
    module: true,
    does: "network readsHere",
    flags: { "-d|--directory": "bundle", "--env-file": "load" },
  },
  "python:json.tool": { operands: "read write", flags: { "--indent": "text" } },
  "python:ast python:dis python:tokenize python:base64": { operands: "read" },
  "python:pydoc python:site python:sysconfig python:platform python:calendar python:uuid": { operands: "text" },
  "python:ensurepip": installs,
});
