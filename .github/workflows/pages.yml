name: Playground

# Choose "GitHub Actions" as the source of Pages in the repository's settings.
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
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-node@v6
        with:
          node-version: 22
      # Ubuntu's own Chromium is a snap.
      - run: CHROMIUM=$(command -v google-chrome) .ci/web build package playground
      - uses: actions/upload-pages-artifact@v5
        with:
          path: bindings/playground/dist

  deploy:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deployment.outputs.page_url }}
    steps:
      - id: deployment
        uses: actions/deploy-pages@v5
