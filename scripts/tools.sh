#!/bin/sh
# Installs the missing tools for `build`, for a `browser`, or for `test`.
set -eu

WASM_BINDGEN=0.2.130 # The same as in Cargo.toml.
WASM_PACK=0.15.1
GECKODRIVER=0.37.1

# Says whether any of some commands is on PATH.
have() {
  for name; do command -v "$name" >/dev/null && return 0; done
  return 1
}

# Ends the script with a message.
fail() {
  echo "$1" >&2
  exit 1
}

# Installs a crate's version unless its command reports it: command, crate, version.
cargo_tool() {
  [ "$("$1" --version 2>/dev/null)" = "$1 $3" ] && return 0
  echo "Installing $2 $3, which takes a few minutes."
  # These tools have little to do, so a quick build beats a fast program.
  CARGO_PROFILE_RELEASE_OPT_LEVEL=1 CARGO_PROFILE_RELEASE_LTO=off \
    CARGO_PROFILE_RELEASE_CODEGEN_UNITS=16 \
    cargo install --force "$2" --version "$3"
}

# Installs Debian packages if that is allowed: what they are, then their names.
apt_install() {
  advice="Please install $1 on PATH, and run make again."
  shift
  advice="$advice On Debian: sudo apt-get install $*"
  have apt-get || fail "$advice"
  as_root="env DEBIAN_FRONTEND=noninteractive"
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || fail "$advice"
    as_root="sudo -n $as_root"
  fi
  $as_root apt-get update -q || fail "$advice"
  $as_root apt-get install -q -y --no-install-recommends "$@" || fail "$advice"
}

case $1 in
build)
  have cargo || fail "Please install Rust from https://rustup.rs first."
  [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] ||
    rustup target add wasm32-unknown-unknown
  cargo_tool wasm-bindgen wasm-bindgen-cli $WASM_BINDGEN
  ;;
browser)
  { have chromium chromium-browser google-chrome && have chromedriver; } ||
    apt_install "Chromium or Chrome, and its chromedriver," chromium chromium-driver
  ;;
test)
  cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
  cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
  have firefox firefox-esr || apt_install Firefox firefox-esr
  have geckodriver || cargo_tool geckodriver geckodriver $GECKODRIVER
  cargo_tool wasm-pack wasm-pack $WASM_PACK
  ;;
esac
