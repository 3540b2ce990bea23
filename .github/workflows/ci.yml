name: Check

on:
  push:
    branches: [main]
  pull_request:

permissions:
  contents: read

concurrency:
  group: check-${{ github.ref }}
  cancel-in-progress: true

jobs:
  check:
    runs-on: ubuntu-24.04
    # Debian, because .ci/run installs browsers with apt, and Ubuntu has them only as snaps.
    container:
      image: node:20-bookworm
      options: --init --shm-size=2g
    timeout-minutes: 60
    steps:
      - uses: actions/checkout@v4
        with:
          persist-credentials: false
      - run: git config --global --add safe.directory "$GITHUB_WORKSPACE"
      - run: .ci/run
      - if: failure()
        uses: actions/upload-artifact@v4
        with:
          name: tour-screenshots
          path: /tmp/wordtangle-*/*.png
          if-no-files-found: ignore
