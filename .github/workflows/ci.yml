name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  linux:
    # Debian's Chromium is a plain package, and Ubuntu's is a snap.
    runs-on: ubuntu-latest
    container: rust:bookworm
    steps:
      - uses: actions/checkout@v4
      - run: .ci/run

  others:
    strategy:
      fail-fast: false
      matrix:
        os: [macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - run: rustup update stable
      # The tests that need Linux's programs are not built here.
      - run: cargo test --locked
