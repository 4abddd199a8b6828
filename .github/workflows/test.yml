name: Test

on:
  push:
  pull_request:

permissions:
  contents: read

jobs:
  tests:
    strategy:
      fail-fast: false
      matrix:
        os: [ubuntu-latest, windows-latest, macos-latest]
    runs-on: ${{ matrix.os }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        id: python
        with:
          python-version: "3.12"
      - run: rustup update --no-self-update stable
      # On Windows, `py -3` would find the runner's newest Python first.
      - run: echo "BAREME_PYTHON=$PYTHON" >> "$GITHUB_ENV"
        shell: bash
        env:
          PYTHON: ${{ steps.python.outputs.python-path }}
      - run: cargo test --release --locked
      - run: cargo run --release --locked -- verify
