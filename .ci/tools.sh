# shellcheck shell=bash
# What the check scripts share. Source it from the root of the checkout.

# The crates that are published.
# shellcheck disable=SC2034
crates=(tapiti-{geom,graph,progression,core,flow,rooms,arrange,layout,floor,grid,play,stock,export,ldtk,gen} tunl-cave)
# Usage: folder_of CRATE
folder_of() { if [[ -d $1 ]]; then echo "$1"; else echo "tapiti-gen/crates/$1"; fi; }
oldest_version=1.88.0

# One folder for every workspace in the checkout, so that they share their dependencies.
export CARGO_TARGET_DIR=$PWD/target
if [[ -n ${CI:-} ]]; then
  # A machine that builds once has no use for either.
  export CARGO_INCREMENTAL=0 CARGO_PROFILE_DEV_DEBUG=false
fi

# Installs those Debian packages, unless all are there.
need_packages() {
  local missing=() as_root=() package
  for package; do
    [[ $(dpkg-query -Wf '${db:Status-Status}' "$package" 2>/dev/null) == installed ]] ||
      missing+=("$package")
  done
  ((${#missing[@]} > 0)) || return 0
  ((EUID == 0)) || as_root=(sudo)
  "${as_root[@]}" apt-get update -q
  "${as_root[@]}" env DEBIAN_FRONTEND=noninteractive \
    apt-get install -qy --no-install-recommends "${missing[@]}"
}

# Usage: need_command COMMAND PACKAGE. A command that was installed some other way will do.
need_command() { command -v "$1" >/dev/null || need_packages "$2"; }

# Installs the oldest supported Rust with the other targets, for `oldest`. It comes from conda-forge
# where micromamba is at hand, and otherwise from rustup. A machine with no Rust uses it throughout.
need_rust() {
  need_packages ca-certificates gcc libc6-dev
  need_command git git
  if command -v micromamba >/dev/null; then
    toolchain=${XDG_CACHE_HOME:-$HOME/.cache}/tapiti/rust-$oldest_version
    [[ -x $toolchain/bin/cargo ]] || micromamba create -qy -p "$toolchain" -c conda-forge \
      {rust,rust-src,rust-std-wasm32-unknown-unknown,rust-std-aarch64-unknown-linux-gnu}="$oldest_version"
  else
    need_command rustup rustup
    rustup toolchain install "$oldest_version" --profile minimal --no-self-update \
      --component rust-src,rustfmt,clippy --target wasm32-unknown-unknown,aarch64-unknown-linux-gnu
    toolchain=$(rustup run "$oldest_version" rustc --print sysroot)
  fi
  cargo --version 2>/dev/null || PATH=$toolchain/bin:$PATH
  { cargo fmt --version && cargo clippy --version; } || rustup component add rustfmt clippy
}

# Runs a command with that Rust, which is the one that builds for wasm.
oldest() { PATH=$toolchain/bin:$PATH CARGO_TARGET_DIR=$CARGO_TARGET_DIR/oldest "$@"; }

# Usage: run_steps "ALL STEPS" [CHOSEN...]. The step `docs` is the function `check_docs`.
run_steps() {
  local all=$1 steps=("${@:2}") step
  (($# > 1)) || read -ra steps <<<"$all"
  for step in "${steps[@]}"; do
    [[ " $all " == *" $step "* ]] || { echo "there is no step $step; choose from: $all" >&2 && exit 2; }
  done
  need_rust
  for step in "${steps[@]}"; do
    printf '\n== %s (at %d s)\n' "$step" "$SECONDS"
    "check_$step"
  done
  printf '\n== passed in %d s\n' "$SECONDS"
}
