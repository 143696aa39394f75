# A tag such as v0.2.0 makes a release with Linux binaries, and a container image in the repository's own registry.
name: Release

on:
  push:
    tags: ["v[0-9]+.[0-9]+.[0-9]+"]

permissions:
  contents: read

jobs:
  binary:
    strategy:
      matrix:
        runner: [ubuntu-24.04, ubuntu-24.04-arm]
    runs-on: ${{ matrix.runner }}
    # The same as in the Dockerfile. Its C library is older than the runner's, so the binary runs on more systems.
    container: rust:1.95-bookworm
    steps:
      - uses: actions/checkout@v5
      - run: .ci/package "$GITHUB_REF_NAME"
      - uses: actions/upload-artifact@v5
        with:
          name: ${{ matrix.runner }}
          path: target/dist/
          if-no-files-found: error

  image:
    # The binary's job refuses a tag that does not match the version.
    needs: binary
    strategy:
      matrix:
        include:
          - { runner: ubuntu-24.04, arch: amd64 }
          - { runner: ubuntu-24.04-arm, arch: arm64 }
    runs-on: ${{ matrix.runner }}
    permissions:
      contents: read
      packages: write
    steps:
      - uses: actions/checkout@v5
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - env:
          ARCH: ${{ matrix.arch }}
        run: |
          image=ghcr.io/${GITHUB_REPOSITORY,,}:${GITHUB_REF_NAME#v}-$ARCH
          docker build --tag "$image" --label "org.opencontainers.image.source=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY" .
          docker run --rm "$image" --version
          docker push "$image"

  publish:
    needs: image
    runs-on: ubuntu-24.04
    permissions:
      contents: write
      packages: write
    steps:
      - uses: docker/login-action@v3
        with:
          registry: ghcr.io
          username: ${{ github.actor }}
          password: ${{ github.token }}
      - name: Give both images one name
        run: |
          name=ghcr.io/${GITHUB_REPOSITORY,,}
          image=$name:${GITHUB_REF_NAME#v}
          docker buildx imagetools create --tag "$image" --tag "$name:latest" "$image-amd64" "$image-arm64"
      - uses: actions/download-artifact@v6
        with:
          path: dist
          merge-multiple: true
      - env:
          GH_TOKEN: ${{ github.token }}
        run: |
          changelog=$GITHUB_SERVER_URL/$GITHUB_REPOSITORY/blob/$GITHUB_REF_NAME/CHANGELOG.md
          gh release create "$GITHUB_REF_NAME" dist/* --repo "$GITHUB_REPOSITORY" --verify-tag \
            --notes "The [changelog]($changelog) says what is new, and how to upgrade."
