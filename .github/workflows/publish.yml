# A push to main puts the site on GitHub Pages. A release gets the one-file page and the zipped site.
name: Publish

on:
  push:
    branches: [main]
  release:
    types: [published]
  workflow_dispatch:

permissions:
  contents: read

# One at a time, so that an older site never lands on a newer one.
concurrency: publish-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v5
        with:
          persist-credentials: false
      - uses: actions/setup-node@v5
        with:
          node-version: 22
      - name: Install, build and run the quick tests
        run: npm run test:quick
      - name: Write the site, its zip and the one-file page
        run: |
          mkdir downloads
          node dist/pfb.cjs web --out downloads/pico-fermi-bagel.html
          node dist/pfb.cjs web --site site
          zip --junk-paths downloads/pico-fermi-bagel-site.zip site/*
      - uses: actions/upload-pages-artifact@v5
        with:
          path: site
      - uses: actions/upload-artifact@v7
        with:
          name: downloads
          path: downloads

  pages:
    if: github.ref == 'refs/heads/main'
    needs: build
    runs-on: ubuntu-latest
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
    if: github.event_name == 'release'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: downloads
          path: downloads
      - name: Attach the files
        run: gh release upload "$TAG" downloads/* --clobber
        env:
          GH_TOKEN: ${{ github.token }}
          GH_REPO: ${{ github.repository }}
          TAG: ${{ github.event.release.tag_name }}
