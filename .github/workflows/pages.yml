# Publishes the site on GitHub Pages. Checked with actionlint; it has never been run on GitHub.
# In the repository's settings, set Pages to "GitHub Actions". To offer a collection, set the variable
# PROBLEMS_URL to an address that git can clone.
name: Pages

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: pages

jobs:
  build:
    runs-on: ubuntu-24.04
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - uses: mamba-org/setup-micromamba@v2
      - name: Build
        env:
          PROBLEMS_URL: ${{ vars.PROBLEMS_URL }}
        run: |
          if [[ -n $PROBLEMS_URL ]]; then
            git clone --depth 1 -- "$PROBLEMS_URL" "$RUNNER_TEMP/problems"
            ./site --build --problems "$RUNNER_TEMP/problems"
          else
            ./site --build
          fi
      - uses: actions/upload-pages-artifact@v3
        with:
          path: build/site

  deploy:
    needs: build
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v4
