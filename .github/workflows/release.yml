name: Release checks

on:
  push:
    tags: ["v*"]
  schedule:
    - cron: "0 4 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  release:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          # The last release's programs are run, and Cargo cannot fetch from a shallow clone.
          fetch-depth: 0
      # The lints are those of this version.
      - run: rustup toolchain install 1.95.0 --component rustfmt,clippy && rustup default 1.95.0
      # Ubuntu's own Chromium is a snap.
      - run: CHROMIUM=$(command -v google-chrome) .ci/release
