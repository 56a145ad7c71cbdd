name: Explore
on:
  schedule:
    - cron: "0 3 * * *"
jobs:
  explore:
    runs-on: ubuntu-latest
    strategy:
      fail-fast: false
      matrix:
        seed: [1, 2, 3, 4, 5, 6, 7, 8]
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: npm ci
      - run: npx --no drift explore src/playtest.ts --seconds 600 --seed ${{ matrix.seed }}
      - uses: actions/upload-artifact@v4
        if: failure()
        with:
          name: seed-${{ matrix.seed }}
          path: drift-out
