# Publishes main to GitHub Pages, and attaches a zip of the site to the release of each tag.
# The build links by relative paths, so it works under any repository name.
name: Publish

on:
  push:
    branches: [main]
    tags: ['**']
  workflow_dispatch:

permissions:
  contents: read

concurrency:
  group: publish-${{ github.ref }}

jobs:
  build:
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 24
      - run: npm run zip
      - run: npm run compat
      - if: github.ref == 'refs/heads/main'
        uses: actions/upload-pages-artifact@v5
        with:
          path: build
      - if: github.ref_type == 'tag'
        uses: actions/upload-artifact@v7
        with:
          name: site
          path: parlour-site.zip

  pages:
    if: github.ref == 'refs/heads/main'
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

  release:
    if: github.ref_type == 'tag'
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
      TAG: ${{ github.ref_name }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: site
      # A release made on the website is already there. One for a pushed tag is not.
      - run: |
          if gh release view "$TAG" > /dev/null; then
            gh release upload "$TAG" parlour-site.zip --clobber
          else
            gh release create "$TAG" parlour-site.zip --verify-tag --generate-notes
          fi
