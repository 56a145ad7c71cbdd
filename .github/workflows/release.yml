name: Release

on:
  push:
    branches: [main]

concurrency: release

permissions:
  contents: read

jobs:
  ci:
    uses: ./.github/workflows/ci.yml

  release:
    needs: ci
    permissions:
      contents: write
      pull-requests: write
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v4
        with:
          fetch-depth: 0 # The dist branches continue from their earlier commits.
      - uses: pnpm/action-setup@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 20
          cache: pnpm
      - run: pnpm install --frozen-lockfile

      # While changesets are pending, this keeps a pull request that turns them into versions.
      # Merging it publishes, if the repository has a token for the registry.
      - id: changesets
        uses: changesets/action@v1
        with:
          publish: ${{ secrets.NPM_TOKEN != '' && 'pnpm release' || '' }}
        env:
          GITHUB_TOKEN: ${{ secrets.GITHUB_TOKEN }}
          NPM_TOKEN: ${{ secrets.NPM_TOKEN }}

      - name: Write the dist branches
        if: steps.changesets.outputs.hasChangesets == 'false'
        run: |
          git config user.name 'github-actions[bot]'
          git config user.email '41898282+github-actions[bot]@users.noreply.github.com'
          pnpm dist-branches "$GITHUB_SERVER_URL/$GITHUB_REPOSITORY.git"
          git push origin 'refs/heads/dist/*'
