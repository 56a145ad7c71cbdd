name: CI

on: [push, pull_request]

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
          cache: npm
      - run: npm ci
      - run: npm run typecheck
      - run: npm test
      - run: npm run playtest
      - run: npm run build
      - uses: actions/upload-artifact@v4
        with:
          name: game
          path: dist
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: findings
          path: drift-out
          if-no-files-found: ignore
