#!/bin/sh
# Unpacks, from Debian's packages, the fonts and photos that the maker of test
# images draws with. Nothing is installed. See docs/scanning.md.
set -eu

# All are under the SIL Open Font License, the Apache License or DejaVu's licence.
TRAINING="b612 cabin cabinsketch cantarell cardo comfortaa comic-neue crosextra-caladea
  dancingscript dejavu-core dosis ebgaramond firacode inter jetbrains-mono jura kaushanscript
  league-spartan leckerli-one lemonada liberation2 lobster lobstertwo manrope oldstandard
  open-sans oxygen play quicksand roboto-slab roboto-unhinted vollkorn yanone-kaffeesatz"
# The network never sees these, so they can measure it.
MEASURING="crosextra-carlito karla lato national-park quattrocento sora"

# Unpacks packages into a folder, unless it exists.
unpack() {
  folder=target/materials/$1
  shift
  [ -d "$folder" ] && return 0
  rm -rf "$folder.part"
  mkdir -p "$folder.part"
  (cd "$folder.part" && apt-get download -qq "$@" && for deb in *.deb; do dpkg -x "$deb" .; done)
  mv "$folder.part" "$folder"
}

case $1 in
training) unpack training $(printf 'fonts-%s ' $TRAINING) ;;
measuring) unpack measuring mate-backgrounds $(printf 'fonts-%s ' $MEASURING) ;;
esac
