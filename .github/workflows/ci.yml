name: CI

# Pushes to main come here through release.yml, which waits for the result.
on:
  pull_request:
  workflow_call:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    # .ci/run installs Debian's browsers and JS shells.
    container: node:20-bookworm
    timeout-minutes: 45
    env:
      # The container runs as root, with a HOME that the runner's user owns. Firefox refuses to start so.
      HOME: /root
    steps:
      - uses: actions/checkout@v4
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - uses: mamba-org/setup-micromamba@v2
      - run: bash .ci/run
