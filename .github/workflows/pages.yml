name: Test and deploy

on:
  push:
  pull_request:
  workflow_dispatch:

permissions:
  contents: read

jobs:
  build:
    runs-on: ubuntu-latest
    container: # Debian packages all three browsers; Ubuntu has no firefox-esr
      image: node:22-bookworm
      options: --init --shm-size=2g
    steps:
      - uses: actions/checkout@v5
      - name: Build and test
        run: .ci/run
        env:
          HOME: /root # Firefox refuses to run as root in another user's home
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist

  deploy:
    if: github.event_name != 'pull_request' && github.ref_name == github.event.repository.default_branch
    needs: build
    runs-on: ubuntu-latest
    concurrency: pages
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.pages.outputs.page_url }}
    steps:
      - id: pages
        uses: actions/deploy-pages@v5
