name: Release

on:
  push:
    tags: ["v[0-9]*"]

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  version:
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - name: Check that the tag is the version in Cargo.toml
        run: |
          if ! grep -qxF "version = \"${GITHUB_REF_NAME#v}\"" Cargo.toml; then
            echo "::error::The tag $GITHUB_REF_NAME is not the version in Cargo.toml."
            exit 1
          fi

  test:
    needs: version
    uses: ./.github/workflows/test.yml

  program:
    needs: version
    strategy:
      matrix:
        os: [ubuntu-latest, macos-latest, windows-latest]
    runs-on: ${{ matrix.os }}
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - run: rustup update stable --no-self-update && rustup default stable
      - if: runner.os == 'Linux'
        run: rustup target add x86_64-unknown-linux-musl
      - run: bash scripts/release dist
      - uses: actions/upload-artifact@v6
        with:
          name: release-${{ matrix.os }}
          path: dist
          if-no-files-found: error

  page:
    needs: version
    runs-on: ubuntu-latest
    timeout-minutes: 30
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/setup-node@v6
        with:
          node-version: 20
      - run: rustup update stable --no-self-update && rustup default stable
      - run: rustup target add wasm32-unknown-unknown
      - run: bash scripts/site dist/site
      - name: Name the one-file page
        working-directory: dist
        run: |
          cp site/pasa.html .
          cp site/NOTICES.txt pasa.html.NOTICES.txt
          sha256sum pasa.html >pasa.html.sha256
      - uses: actions/upload-artifact@v6
        with:
          name: release-page
          path: dist/pasa.html*
          if-no-files-found: error
      - uses: actions/upload-artifact@v6
        with:
          name: site
          path: dist/site
          if-no-files-found: error
      - uses: actions/upload-pages-artifact@v5
        with:
          path: dist/site

  image:
    needs: [program, page]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    steps:
      - uses: actions/checkout@v6
        with:
          persist-credentials: false
      - uses: actions/download-artifact@v7
        with:
          name: release-ubuntu-latest
          path: dist
      - uses: actions/download-artifact@v7
        with:
          name: site
          path: dist/site
      - run: bash scripts/image dist/*.tar.gz dist/site built/out
      - run: buildah build --format docker --build-context build=built --tag docker-archive:image.tar .
      - uses: actions/upload-artifact@v6
        with:
          name: image
          path: image.tar
          if-no-files-found: error

  # The jobs that may write run none of the project's code, or its dependencies'.
  release:
    needs: [test, program, page, image]
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      contents: write
    env:
      GH_TOKEN: ${{ github.token }}
      GH_REPO: ${{ github.repository }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          pattern: release-*
          merge-multiple: true
      - run: sha256sum --check ./*.sha256
      - name: Attach the files
        # The release exists already if the tag was made with it, on GitHub's own page.
        run: |
          if gh release view "$GITHUB_REF_NAME" >/dev/null 2>&1; then
            gh release upload "$GITHUB_REF_NAME" --clobber ./*
          else
            gh release create "$GITHUB_REF_NAME" --verify-tag --generate-notes ./*
          fi

  publish-image:
    needs: release
    runs-on: ubuntu-latest
    timeout-minutes: 10
    permissions:
      packages: write
    env:
      TOKEN: ${{ github.token }}
    steps:
      - uses: actions/download-artifact@v7
        with:
          name: image
      - name: Publish it beside the repository
        run: |
          skopeo login ghcr.io --username "$GITHUB_ACTOR" --password-stdin <<<"$TOKEN"
          for tag in "${GITHUB_REF_NAME#v}" latest; do
            skopeo copy docker-archive:image.tar "docker://ghcr.io/${GITHUB_REPOSITORY,,}:$tag"
          done

  # With a release and not with each commit, so that the site and the programs always read each other's saves.
  site:
    needs: release
    runs-on: ubuntu-latest
    timeout-minutes: 15
    concurrency: site
    permissions:
      pages: write
      id-token: write
    environment:
      name: github-pages
      url: ${{ steps.deploy.outputs.page_url }}
    steps:
      - id: deploy
        uses: actions/deploy-pages@v5
