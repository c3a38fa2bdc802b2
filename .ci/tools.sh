# Installs what .ci/run needs, and defines `oldest`, which runs a command with Rust 1.88.
# Rust comes from conda-forge where micromamba is at hand, and otherwise from rustup.

packages=(
  gcc libc6-dev git qemu-user tiled
  gcc-aarch64-linux-gnu libc6-dev-arm64-cross gcc-powerpc-linux-gnu libc6-dev-powerpc-cross
)
command -v node >/dev/null || packages+=(nodejs)
if ! dpkg -s "${packages[@]}" >/dev/null 2>&1; then
  as_root=$( ((EUID == 0)) || echo sudo)
  $as_root apt-get update -q
  $as_root env DEBIAN_FRONTEND=noninteractive apt-get install -qy --no-install-recommends "${packages[@]}"
fi

version=1.88.0
if command -v micromamba >/dev/null; then
  toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/tapiti/rust-$version
  if [[ ! -x $toolchain/bin/cargo ]]; then
    micromamba create -qy -p "$toolchain" -c conda-forge "rust=$version" "rust-src=$version" \
      "rust-std-wasm32-unknown-unknown=$version" "rust-std-aarch64-unknown-linux-gnu=$version"
  fi
else
  rustup toolchain install "$version" --component rust-src,clippy \
    --target wasm32-unknown-unknown,aarch64-unknown-linux-gnu
  toolchain=$(rustc "+$version" --print sysroot)
fi
command -v cargo >/dev/null || PATH=$toolchain/bin:$PATH
{ cargo fmt --version && cargo clippy --version; } || rustup component add rustfmt clippy

export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_LINKER=aarch64-linux-gnu-gcc
export CARGO_TARGET_AARCH64_UNKNOWN_LINUX_GNU_RUNNER="qemu-aarch64 -L /usr/aarch64-linux-gnu"
export CARGO_TARGET_POWERPC_UNKNOWN_LINUX_GNU_LINKER=powerpc-linux-gnu-gcc
export CARGO_TARGET_POWERPC_UNKNOWN_LINUX_GNU_RUNNER="qemu-ppc -L /usr/powerpc-linux-gnu"

oldest() { PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=$CARGO_TARGET_DIR/oldest "$@"; }
