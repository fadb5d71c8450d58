# Publishes the page on GitHub Pages. Set Settings > Pages > Source to "GitHub Actions" first.
name: Publish the site

on:
  push:
    branches: [main]
  workflow_dispatch:

permissions:
  contents: read
  pages: write
  id-token: write

concurrency: pages

jobs:
  publish:
    runs-on: ubuntu-latest
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
      - uses: actions/setup-node@v4
        with:
          node-version: 22
      - run: pip install ".[web]"
      - name: Build, with campaign.toml if the repository has one
        run: |
          if [ -f campaign.toml ]; then export TIPTAP_GLOSSARY=campaign.toml; fi
          tiptap site -o site
      - uses: actions/upload-pages-artifact@v3
        with:
          path: site
      - id: deploy
        uses: actions/deploy-pages@v4
