name: Native libraries

# Its last artifact is the folder bindings/c/csharp with every library in Plugins: the Unity package.
on:
  push:
    tags: ["v*"]
  workflow_dispatch:

permissions:
  contents: read

defaults:
  run:
    shell: bash

jobs:
  library:
    strategy:
      fail-fast: false
      matrix:
        include:
          - { os: ubuntu-latest, file: libtapiti.so, targets: x86_64-unknown-linux-gnu }
          - { os: macos-latest, file: libtapiti.dylib, targets: aarch64-apple-darwin x86_64-apple-darwin }
          - { os: windows-latest, file: tapiti.dll, targets: x86_64-pc-windows-msvc }
    runs-on: ${{ matrix.os }}
    env:
      FILE: ${{ matrix.file }}
      TARGETS: ${{ matrix.targets }}
      # Players may not have Visual C++'s runtime.
      CARGO_TARGET_X86_64_PC_WINDOWS_MSVC_RUSTFLAGS: -C target-feature=+crt-static
    steps:
      - uses: actions/checkout@v6
      - uses: actions/setup-dotnet@v5
        with:
          dotnet-version: 8.0.x
      - run: rustup update stable --no-self-update && rustup default stable
      - run: |
          for target in $TARGETS; do
            rustup target add "$target"
            cargo build --locked --release -p tapiti-c --target "$target"
          done
      - if: runner.os == 'macOS'
        run: lipo -create target/*/release/"$FILE" -output "bindings/c/csharp/Plugins/$FILE"
      - if: runner.os != 'macOS'
        run: cp target/*/release/"$FILE" bindings/c/csharp/Plugins
      - run: dotnet run --project bindings/c/tests
      - uses: actions/upload-artifact@v6
        with:
          name: library-${{ runner.os }}
          path: bindings/c/csharp/Plugins/${{ matrix.file }}
          if-no-files-found: error

  package:
    needs: library
    runs-on: ubuntu-latest
    steps:
      - uses: actions/checkout@v6
      - uses: actions/download-artifact@v7
        with:
          pattern: library-*
          merge-multiple: true
          path: bindings/c/csharp/Plugins
      - run: cp LICENSE-* bindings/c/csharp
      - uses: actions/upload-artifact@v6
        with:
          name: org.tapiti.bindings
          path: bindings/c/csharp
