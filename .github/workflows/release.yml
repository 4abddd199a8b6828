# A tag such as v0.1.0 drafts a release: a binary with its completions, and a wheel, for each system,
# and for Windows a portable folder.
name: Release

on:
  push:
    tags: ["v*"]

permissions:
  contents: read

jobs:
  build:
    strategy:
      matrix:
        include:
          - { os: ubuntu-latest, target: x86_64-unknown-linux-musl, tags: --compatibility manylinux2014 musllinux_1_2 }
          - { os: windows-latest, target: x86_64-pc-windows-msvc, embeddable: amd64, wheels: win_amd64 }
          - { os: windows-latest, target: i686-pc-windows-msvc, embeddable: win32, wheels: win32 } # for Thonny's 32-bit build
          - { os: macos-latest, target: aarch64-apple-darwin }
          - { os: macos-15-intel, target: x86_64-apple-darwin }
    runs-on: ${{ matrix.os }}
    defaults:
      run:
        shell: bash
    env:
      TARGET: ${{ matrix.target }}
    steps:
      - uses: actions/checkout@v4
      - uses: actions/setup-python@v5
        with:
          python-version: "3.12"
          architecture: ${{ startsWith(matrix.target, 'i686') && 'x86' || '' }}
      - run: rustup update --no-self-update stable && rustup target add "$TARGET"
      - run: pip install maturin pytest
      - run: maturin build --release --target "$TARGET" --out dist ${{ matrix.tags }}
      - name: Pack the binary
        run: |
          folder=bareme-$TARGET
          mkdir -p "$folder/completions"
          cp -r README.md LICENSE docs "$folder"
          cp "target/$TARGET/release/bareme${{ runner.os == 'Windows' && '.exe' || '' }}" "$folder"
          for shell in bash zsh fish powershell; do
            "$folder/bareme" completions "$shell" > "$folder/completions/bareme.${shell/powershell/ps1}"
          done
          python -m ${{ runner.os == 'Windows' && 'zipfile -c "dist/$folder.zip"' || 'tarfile -c "dist/$folder.tar.gz"' }} "$folder"
      - run: BAREME="bareme-$TARGET/bareme" WHEELS=dist pytest tests/package
      - name: Pack the portable folder
        if: matrix.embeddable
        env:
          # The last 3.12 that has an embeddable build. Its minor version must be that of the Python above.
          VERSION: 3.12.10
        run: |
          folder=bareme-portable-${{ matrix.embeddable }}
          curl --fail --location --output embeddable.zip \
            "https://www.python.org/ftp/python/$VERSION/python-$VERSION-embed-${{ matrix.embeddable }}.zip"
          cp -r "bareme-$TARGET" "$folder"
          python packaging/portable.py embeddable.zip ${{ matrix.wheels }} "$folder"
          "$folder/bareme" doctor --no-install | grep --fixed-strings "$folder"
          "$folder/bareme" verify --no-install
          python -m zipfile -c "dist/$folder.zip" "$folder"
      - uses: actions/upload-artifact@v4
        with:
          name: ${{ matrix.target }}
          path: dist

  draft:
    needs: build
    runs-on: ubuntu-latest
    permissions:
      contents: write
    steps:
      - uses: actions/download-artifact@v4
        with:
          merge-multiple: true
      - run: gh release create "$GITHUB_REF_NAME" --repo "$GITHUB_REPOSITORY" --draft --generate-notes ./*
        env:
          GH_TOKEN: ${{ github.token }}
