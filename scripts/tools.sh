#!/bin/sh
# Installs what is missing from one set of tools. The Makefile calls it.
set -eu

TOOLS=tools/target/debug # The Makefile puts it on PATH.
WASM_BINDGEN=$(sed -n 's/^wasm-bindgen = "=\(.*\)".*/\1/p' Cargo.toml)
WASM_PACK=0.15.1

# Installs a set, by its name.
main() {
  case $1 in
  rust)
    have cargo || fail "Please install Rust from https://rustup.rs first."
    [ -d "$(rustc --print sysroot)/lib/rustlib/wasm32-unknown-unknown" ] ||
      rustup target add wasm32-unknown-unknown
    ;;
  build) own_tool wasm-bindgen ;;
  lint)
    cargo fmt --version >/dev/null 2>&1 || rustup component add rustfmt
    cargo clippy --version >/dev/null 2>&1 || rustup component add clippy
    ;;
  command)
    need python python3
    need ps procps
    ;;
  browser) need chrome chromium ;;
  engine)
    need firefox firefox-esr
    # Debian 12 has no geckodriver. conda-forge's build saves compiling Mozilla's crate.
    if ! node scripts/programs.js geckodriver >/dev/null 2>&1; then
      version=0.37.1 folder=$PWD/tools/target/geckodriver
      echo "Installing geckodriver $version in tools/target/."
      if ! have micromamba ||
        ! CONDA_PKGS_DIRS="$folder-packages" micromamba create --quiet --yes \
          --prefix "$folder" --override-channels --channel conda-forge \
          geckodriver=$version; then
        CARGO_PROFILE_DEV_DEBUG=false cargo install --locked --debug --no-track --force \
          --root "$folder" geckodriver --version $version
      fi
      rm -rf "$folder-packages"
      node scripts/programs.js geckodriver >/dev/null
    fi
    # Elsewhere there is no WebKitGTK, and the tests say that they skip it.
    if [ "$(uname)" = Linux ] && [ "${WEBKITDRIVER-}" != none ]; then
      need webkitdriver webkit2gtk-driver
      need xvfb xvfb
    fi
    ;;
  wasm-test)
    need chromedriver chromium-driver
    own_tool wasm-bindgen-test-runner
    ;;
  wasm-pack) wasm_pack ;;
  *) fail "There is no set of tools named $1." ;;
  esac
}

# Builds a command of tools/, unless its version is already installed elsewhere.
own_tool() {
  if [ -e "$TOOLS/$1" ]; then
    quiet=--quiet
  elif reports "$1" "$WASM_BINDGEN"; then
    return 0
  else
    quiet=
    echo "Building $1 $WASM_BINDGEN in tools/target/."
  fi
  # With --workspace, both commands share one build of their dependencies.
  cargo build $quiet --locked --manifest-path tools/Cargo.toml \
    --target-dir tools/target --workspace --bin "$1"
  reports "$1" "$WASM_BINDGEN" ||
    fail "tools/Cargo.toml must name wasm-bindgen $WASM_BINDGEN, as Cargo.toml does."
}

# Builds wasm-pack beside the other tools, unless there is one.
wasm_pack() {
  have wasm-pack && return 0
  echo "Building wasm-pack $WASM_PACK in tools/target/, which takes a few minutes."
  CARGO_PROFILE_DEV_DEBUG=false cargo install --locked --debug --no-track --force \
    --root tools/target wasm-pack --version $WASM_PACK
  mkdir -p $TOOLS
  mv tools/target/bin/wasm-pack* $TOOLS
}

# Installs a Debian package if a program of scripts/programs.js is missing.
need() {
  advice=$(node scripts/programs.js "$1" 2>&1) && return 0
  advice="$advice On Debian: sudo apt-get install $2"
  have apt-get || fail "$advice"
  as_root="env DEBIAN_FRONTEND=noninteractive"
  if [ "$(id -u)" != 0 ]; then
    sudo -n true 2>/dev/null || fail "$advice"
    as_root="sudo -n $as_root"
  fi
  $as_root apt-get update -q || fail "$advice"
  $as_root apt-get install -q -y --no-install-recommends "$2" || fail "$advice"
  node scripts/programs.js "$1" >/dev/null
}

# Says whether a command reports a version.
reports() {
  "$1" --version 2>/dev/null | grep -qFw "$2"
}

# Says whether a command is on PATH.
have() {
  command -v "$1" >/dev/null
}

# Ends the script with a message.
fail() {
  echo "$1" >&2
  exit 1
}

main "$1"
