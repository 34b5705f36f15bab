# Every target installs the tools that it lacks. See docs/development.md.

# Each WebAssembly module is the crate rearrange-<name>. The slowest come first.
MODULES := app solver scanner element textbook puzzle cards words
# `make dev` sets this to dev.
PROFILE := release

TOOLS := $(CURDIR)/tools/target/debug
export PATH := $(TOOLS):$(PATH):$(or $(CARGO_HOME),$(HOME)/.cargo)/bin
# With its default shell, macOS's make would not look in the PATH above.
SHELL := /usr/bin/env sh

BIN := node_modules/.bin
NPM := node_modules/.package-lock.json
WASM := wasm32-unknown-unknown
WEB := $(wildcard *.html www/*.* locales/* tiles/* weights/*) $(shell find js -type f) \
	package.json manifest.webmanifest bin/site.js scripts/bundle.js scripts/bundling.js \
	scripts/package.js scripts/languages.js

.PHONY: run dev build site check test lint test-rust test-crate test-wasm test-wasm-pack test-js \
	bench pictures train train-digits format clean rust-tools build-tools lint-tools \
	command-tools browser-tools engine-tools wasm-test-tools wasm-pack-tools
.DELETE_ON_ERROR:

run: build
	@node bin/rearrange.js

# On a port of its own, no service worker from `make run` can answer for it.
dev:
	@$(MAKE) --no-print-directory build PROFILE=dev
	@PORT=$${PORT:-8001} node bin/rearrange.js

# The tools and the modules are built side by side.
build:
	@$(MAKE) --no-print-directory -j www/pkg/offline.js

site: build
	SITE_URL="$(SITE_URL)" node scripts/site.js

test: lint test-rust test-crate test-wasm test-js

# All that needs neither a browser nor a release build, but for the slowest tests.
check: $(NPM) lint-tools
	$(LINT)
	cargo test --locked --quiet --lib --tests

lint: build lint-tools
	$(LINT)
	cargo clippy --locked --all-targets --target $(WASM) -- -D warnings
	$(BIN)/tsc -p .
	$(BIN)/tsc -p js/offline

define LINT
cargo fmt --all --check
cargo fmt --all --check --manifest-path tools/Cargo.toml
cargo clippy --locked --all-targets -- -D warnings
$(BIN)/biome ci --error-on-warnings
endef

test-rust: rust-tools
	cargo test --locked --lib --tests --examples -- --include-ignored
	cargo test --locked --doc

# The crate as its users get it, without the feature `internal`. It has no address yet,
# which is all that --no-metadata excuses.
test-crate: rust-tools
	RUSTDOCFLAGS="-D warnings" cargo doc --locked --no-deps -p rearrange --features serde
	@# Cargo cannot be told to deny its own warnings.
	cargo package --locked --allow-dirty --no-metadata -p rearrange 2>target/package.log || \
		{ cat target/package.log; false; }
	! grep ^warning target/package.log

# Only the crates that have WebAssembly tests are compiled for them.
WASM_TESTED = rearrange $(patsubst crates/bindings/%/Cargo.toml,rearrange-%, \
	$(shell grep -l wasm-bindgen-test crates/bindings/*/Cargo.toml))

test-wasm: wasm-test-tools
	node scripts/with-chrome.js cargo test --locked --tests --target $(WASM) \
		$(WASM_TESTED:%=-p %) --config profile.dev.opt-level=1
	node scripts/with-chrome.js cargo test --locked --doc --target $(WASM) \
		-p rearrange --config profile.dev.opt-level=1

test-wasm-pack: wasm-pack-tools
	node scripts/with-chrome.js wasm-pack test --headless --chrome --mode no-install

test-js: site command-tools browser-tools engine-tools
	node --test --test-concurrency=2 --test-reporter=spec tests/*/*.test.js

bench: site browser-tools
	BOARDS="$(BOARDS)" IMAGES="$(IMAGES)" PEER="$(PEER)" node benches/run.js $(ONLY)

pictures: site browser-tools
	node scripts/pictures.js

# Each line of networks has a core to itself, as the later ones start from the earlier.
train: rust-tools
	RUSTFLAGS="-C target-cpu=native" cargo build --locked --release \
		-p rearrange-trainer --target-dir target/train
	printf '%s\n' '7x7 8x8' '5x5 6x6 4x4-multi 5x5-multi 6x6-multi 7x7-multi' | \
		xargs -L 1 -P 2 target/train/release/rearrange-trainer weights

train-digits: rust-tools
	sh scripts/scan-materials.sh training
	RUSTFLAGS="-C target-cpu=native" cargo run --locked --release --target-dir target/train \
		-p rearrange-image-maker --bin train-digits -- \
		target/materials/training crates/scan/src/digits/weights.bin

format: $(NPM) lint-tools
	cargo fmt --all
	cargo fmt --all --manifest-path tools/Cargo.toml
	$(BIN)/biome check --write

clean:
	rm -rf target site www/pkg

www/pkg/offline.js: $(MODULES:%=target/glue/%.wasm) $(WEB) $(NPM)
	node scripts/bundle.js $(if $(is_dev),--dev)

is_dev = $(filter dev,$(PROFILE))
is_page = $(filter $*,app element)
is_solver = $(filter $*,solver scanner)
# A page's module gzips better with its functions apart, and in order of name.
# Browsers also optimise the solver sooner if its hot functions stay apart.
level = $(if $(is_page),-Oz --reorder-functions-by-name,-O3) \
	$(if $(is_page)$(is_solver),--one-caller-inline-max-function-size=20)
optimise = $(if $(is_dev),cp $(1) $@,$(BIN)/wasm-opt $(level) --strip-debug $(1) -o $@)
simd = $(if $(is_solver),RUSTFLAGS="$(RUSTFLAGS) -C target-feature=+simd128")
# The pages use the library too, but none of its speed.
small = $(if $(is_page),--config 'profile.release.package.rearrange.opt-level="z"')
compiled = target/$(WASM)/$(if $(is_dev),debug,release)/rearrange_$*.wasm

$(MODULES:%=target/glue/%.wasm): target/glue/%.wasm: target/raw/%.wasm | $(NPM) build-tools
	wasm-bindgen $< --target web --out-dir $(@D) --omit-default-module-path \
		--remove-producers-section
	$(call optimise,$(@D)/$*_bg.wasm)

# Cargo is always asked. The copy is renewed only when its bytes change, as they
# do with the profile, so a release never holds a module from `make dev`.
$(MODULES:%=target/raw/%.wasm): target/raw/%.wasm: rust-tools
	@echo "Building the $* module."
	@$(simd) cargo rustc --quiet --locked --lib --crate-type cdylib -p rearrange-$* \
		--target $(WASM) --profile $(PROFILE) $(small) --target-dir target
	@mkdir -p $(@D)
	@cmp -s $(compiled) $@ || cp $(compiled) $@

# Without --ignore-scripts, npm's `prepare` would call make again.
$(NPM): package-lock.json
	npm ci --ignore-scripts --include=dev --global=false --dry-run=false

build-tools lint-tools: rust-tools
wasm-test-tools: rust-tools browser-tools
wasm-pack-tools: build-tools wasm-test-tools
rust-tools build-tools lint-tools command-tools browser-tools engine-tools wasm-test-tools \
		wasm-pack-tools:
	@sh scripts/tools.sh $(@:-tools=)
