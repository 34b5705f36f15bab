# Every target installs the tools that it lacks. See docs/development.md.

export PATH := $(or $(CARGO_INSTALL_ROOT),$(CARGO_HOME),$(HOME)/.cargo)/bin:$(PATH)

BIN := node_modules/.bin
NPM := node_modules/.package-lock.json
WASM := wasm32-unknown-unknown
MODULES := $(patsubst %,target/glue/%.wasm,game coach solver library)
RUST := Cargo.toml Cargo.lock $(shell find src crates -name '*.rs' ! -name tests.rs)
WEB := $(wildcard *.html www/*.* tiles/*) $(shell find js -type f) \
	manifest.webmanifest bin/site.js scripts/bundle.js

.PHONY: run build site test lint test-rust test-js bench pictures format clean \
	build-tools browser-tools test-tools
# The modules take turns with one output file of cargo's.
.NOTPARALLEL:
.DELETE_ON_ERROR:

run: build
	@node bin/rearrange.js

build: www/pkg/offline.js

site: build
	node scripts/site.js

test: lint test-rust test-js

lint: build test-tools
	cargo fmt --all --check
	cargo clippy --locked --all-targets -- -D warnings
	cargo clippy --locked --workspace --target $(WASM) -- -D warnings
	cargo clippy --locked -p rearrange --tests --target $(WASM) -- -D warnings
	$(BIN)/biome ci --error-on-warnings
	$(BIN)/tsc -p .
	$(BIN)/tsc -p js/offline

test-rust: test-tools
	cargo test --locked
	wasm-pack test --headless --chrome --mode no-install

test-js: site test-tools
	node --test --test-concurrency=1 --test-reporter=spec tests/*/*.test.js

bench: site browser-tools
	BOARDS="$(BOARDS)" PEER="$(PEER)" node benches/run.js $(ONLY)

pictures: site browser-tools
	node scripts/pictures.js

format: $(NPM)
	cargo fmt --all
	$(BIN)/biome check --write

clean:
	rm -rf target site www/pkg

www/pkg/offline.js: $(MODULES) $(WEB) $(NPM)
	node scripts/bundle.js

# The page's modules are built for size, and the others for speed.
PROFILE := release
LEVEL := -O3
target/glue/game.wasm target/glue/coach.wasm: PROFILE := small
target/glue/game.wasm target/glue/coach.wasm: LEVEL := -Oz

target/glue/%.wasm: $(RUST) | $(NPM) build-tools
	cargo rustc --locked --lib --crate-type cdylib -p rearrange-$* \
		--target $(WASM) --profile $(PROFILE) --target-dir target
	wasm-bindgen target/$(WASM)/$(PROFILE)/rearrange_$*.wasm --target web \
		--omit-default-module-path --remove-name-section \
		--remove-producers-section --out-dir target/glue --out-name $*
	$(BIN)/wasm-opt $(LEVEL) target/glue/$*_bg.wasm -o $@

# Without --ignore-scripts, npm's `prepare` would call make again.
$(NPM): package-lock.json
	npm ci --ignore-scripts --include=dev --global=false --dry-run=false

build-tools:
	@sh scripts/tools.sh build

browser-tools:
	@sh scripts/tools.sh browser

test-tools: build-tools browser-tools
	@sh scripts/tools.sh test
