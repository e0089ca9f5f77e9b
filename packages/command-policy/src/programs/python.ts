// A name that starts with "python:" is a module that runs only as `python -m NAME`.
import type { BuiltinSpec, Family } from "../calls/family.js";
import { readPython } from "../readers/interpreters.js";
import { builds } from "./common.js";

const checker: BuiltinSpec = {
  module: true,
  does: "readsHere",
  operands: "search",
  flags: {
    "--ignore --ignore-paths --ignore-patterns --exclude --select --disable --enable --msg-template": "text",
    "--output|--output-file --cache-dir --junit-xml --html-report": "write",
  },
};

export const python = (): Family => ({
  "python|python2|python3|pypy|py ipython": {
    operands: "script",
    flags: {
      "-c": { is: "code", operands: "rest" },
      "-m": { is: "rest", operands: "rest" },
      "-W -X": "text",
      "-u -B -O -E -I -s -S -b -q": "",
      "-V|--version -h|--help": { operands: "text" },
    },
    reader: readPython,
    strict: true,
    examples: { "python manage.py reset_db": "command.irreversible", "python manage.py sqlflush": "command.script" },
  },

  "pytest|py.test nosetests nose2 trial behave": {
    module: true,
    does: "writesHere",
    operands: "search",
    flags: {
      "-k -m -p -n -o|--override-ini -W -r --tb --maxfail --deselect --ignore --ignore-glob --cov-report --durations":
        "text",
      "--junitxml|--junit-xml --html --log-file": "write",
      // It empties this folder first.
      "--basetemp": "delete",
      "-q|--quiet -v|--verbose -x -s -l --lf --co|--collect-only": "",
    },
    reader: (call) => {
      for (const value of call.values("--cov-report", "-o"))
        call.use(/^(?:(?:html|xml|json|lcov|annotate):|(?:cache_dir|log_file)=)(.*)/s.exec(value)?.[1] ?? "", "write");
    },
    strict: true,
    examples: { "pytest --basetemp=../outside": "path.outside", "pytest --ignore-glob '/*/x'": "command.everyday" },
  },
  "python:unittest python:doctest python:py_compile python:compileall python:tabnanny": {
    does: "writesHere",
    operands: "search",
    flags: { "-k -p": "text" },
    strict: true,
    examples: { "python -m unittest ../outside/x": "path.outside", "python -m unittest a.txt": "command.everyday" },
  },
  "tox nox": { module: true, does: "writesHere", strict: true, examples: { "tox -e lint": "command.everyday" } },
  "pre-commit|python:pre_commit": {
    does: "writesHere",
    verbs: { "install uninstall": "protected", autoupdate: "network" },
    strict: true,
    examples: { "pre-commit install": "command.protected", "pre-commit run -a": "command.everyday" },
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
    strict: true,
    examples: { "coverage run ../outside/x": "path.outside", "coverage run a.txt": "command.script" },
  },
  "python:cProfile python:profile python:pdb python:trace": {
    operands: "script",
    flags: { "-o": "write", "-s": "text", "-c": "code", "-m": { is: "rest", operands: "rest" } },
    reader: readPython,
    strict: true,
    examples: { "python -m cProfile ../outside/x": "path.outside", "python -m cProfile a.txt": "command.script" },
  },
  "python:timeit": {
    operands: "code",
    flags: { "-s": "code", "-n -r": "text" },
    strict: true,
    examples: { "python -m timeit 'x = 1'": "command.inline-code" },
  },
  "mypy dmypy pyright basedpyright ty pylint flake8 pycodestyle pydocstyle pyflakes bandit vulture radon pyreverse": {
    ...checker,
    strict: true,
    examples: { "mypy --cache-dir ../outside src": "path.outside", "mypy a.txt": "command.everyday" },
  },
  "black isort autopep8 yapf autoflake pyupgrade docformatter": {
    ...checker,
    operands: "write",
    flags: { "--check|--check-only --diff": { operands: "search" }, "-l|--line-length --profile --exclude": "text" },
    strict: true,
    examples: { "black ../outside": "path.outside", "black a.txt": "command.everyday" },
  },
  ruff: {
    ...checker,
    subcommands: { format: { operands: "write", flags: { "--check --diff": { operands: "search" } } } },
    otherwise: { operands: "search", flags: { "--fix --fix-only --add-noqa": { operands: "write" }, "-o": "write" } },
    strict: true,
    examples: { "ruff check -o ../outside/x": "path.outside", "ruff format a.txt": "command.everyday" },
  },
  "sphinx-build|python:sphinx": {
    operands: "read write read",
    flags: { "-b -D -A -j -t -M": "text", "-a -E -n -q -W -T -v --keep-going": "", "-c": "read", "-d -w": "write" },
    strict: true,
    examples: { "sphinx-build ../outside/x": "path.outside", "sphinx-build a.txt": "command.everyday" },
  },
  "sphinx-apidoc sphinx-autogen sphinx-quickstart cython cythonize stubgen pdoc": {
    module: true,
    does: "writesHere",
    operands: "read",
    flags: { "-o": "write" },
    strict: true,
    examples: { "sphinx-apidoc ../outside/x": "path.outside", "sphinx-apidoc a.txt": "command.everyday" },
  },
  "python:build maturin mkdocs": {
    module: true,
    does: "writesHere",
    flags: { "-o|--outdir": "write" },
    verbs: { "publish upload gh-deploy": "network irreversible" },
    strict: true,
    examples: { "mkdocs gh-deploy": "command.irreversible", "python -m build": "command.everyday" },
  },
  jupyter: {
    module: true,
    subcommands: { "nbconvert execute kernelspec": builds },
    otherwise: { does: "network" },
    strict: true,
    examples: { "jupyter lab": "command.network", "jupyter nbconvert a.ipynb": "command.everyday" },
  },
  "uvicorn gunicorn streamlit python:http.server": {
    module: true,
    does: "network readsHere",
    flags: { "-d|--directory": "bundle", "--env-file": "load" },
    strict: true,
    examples: { "uvicorn app:main": "command.network" },
  },
  "python:json.tool": {
    operands: "read write",
    flags: { "--indent": "text" },
    strict: true,
    examples: { "python -m json.tool ../outside/x": "path.outside", "python -m json.tool a.txt": "command.everyday" },
  },
  "python:ast python:dis python:tokenize python:base64": {
    operands: "read",
    strict: true,
    examples: { "python -m ast ../outside/x": "path.outside", "python -m ast a.txt": "command.everyday" },
  },
  "python:pydoc python:site python:sysconfig python:platform python:calendar python:uuid": {
    operands: "text",
    strict: true,
    examples: { "python -m pydoc os": "command.everyday" },
  },
});
