# NOT YET RUN: this workflow has never run on GitHub, and the tests have never run on macOS.
name: Test

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

jobs:
  linux:
    runs-on: ubuntu-latest
    timeout-minutes: 45
    container:
      image: node:20-bookworm
      # The tests make namespaces and mount a FUSE file system.
      options: --privileged --init
    steps:
      - uses: actions/checkout@v4
      - uses: mamba-org/setup-micromamba@v2
        with:
          micromamba-binary-path: /usr/local/bin/micromamba
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: bash .ci/install
      - run: npm test

  macos:
    runs-on: macos-latest
    timeout-minutes: 45
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
      - run: brew install bash gawk git git-lfs go jq micromamba pytest redis ripgrep wget xz zstd
      # The tests of Linux's own mechanisms skip themselves here, and with CI set a skipped test fails the run.
      - run: env -u CI npm test
