# Tests every change. Then main goes to GitHub Pages, and a v* tag becomes a release.
# In the repository's settings, set the Pages source to "GitHub Actions".
name: Test and publish

on:
  push:
    branches: [main]
    tags: ["v*"]
  pull_request:
  workflow_dispatch:

permissions: {}

concurrency:
  group: ${{ github.workflow }}-${{ github.ref }}
  cancel-in-progress: ${{ github.event_name == 'pull_request' }}

jobs:
  test:
    # Pinned, since later versions of Ubuntu call WebKit's driver webkitgtk-webdriver.
    runs-on: ubuntu-24.04
    timeout-minutes: 90
    permissions:
      contents: read
    env:
      # Pinned, since a later clippy has new warnings, and each of those fails the check.
      RUSTUP_TOOLCHAIN: 1.95.0
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - name: Install Rust
        run: >-
          rustup toolchain install "$RUSTUP_TOOLCHAIN" --no-self-update --profile minimal
          --component rustfmt,clippy --target wasm32-unknown-unknown
      - uses: actions/cache@v6
        with:
          path: |
            ~/.cache/nextcue
            ~/.cargo/registry
            target
          key: build-ubuntu-24.04-${{ env.RUSTUP_TOOLCHAIN }}-${{ hashFiles('Cargo.lock', 'package-lock.json', 'scripts/lib/setup.js') }}
          restore-keys: build-ubuntu-24.04-${{ env.RUSTUP_TOOLCHAIN }}-
      # The tests install browsers only as root. The runner comes with Firefox and Chromium on its PATH,
      # and Ubuntu's packages of those names would replace them with snaps.
      - name: Install the browsers
        run: |
          sudo apt-get update -qq
          sudo apt-get install -y -qq --no-install-recommends webkit2gtk-driver xvfb xauth fonts-liberation
          firefox --version
          chromium --version
      - uses: quarto-dev/quarto-actions/setup@v2
        with:
          version: 1.9.38
      - run: bash .ci/run
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: dist
      - if: startsWith(github.ref, 'refs/tags/v')
        uses: actions/upload-artifact@v7
        with:
          name: built
          path: |
            dist
            pkg
          if-no-files-found: error

  publish:
    if: github.ref == 'refs/heads/main'
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5

  release:
    if: startsWith(github.ref, 'refs/tags/v')
    needs: test
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      pages: read
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-node@v7
        with:
          node-version: 22
      - uses: actions/download-artifact@v8
        with:
          name: built
      - id: pages
        uses: actions/configure-pages@v6
      # It writes the site's zip, the one HTML file and the Quarto extension.
      - run: npm run release
        env:
          NEXTCUE_ADDRESS: ${{ steps.pages.outputs.base_url }}
      - run: gh release create "$GITHUB_REF_NAME" target/release-files/* --verify-tag --generate-notes
        env:
          GH_TOKEN: ${{ github.token }}
