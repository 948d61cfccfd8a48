# See docs/building.md.

# `PLAIN=1` keeps the cart as it was linked, with its names, for debugging. That is far over the limit.
CART := dist/campcraft$(if $(PLAIN),-plain).wasm
MAX_CART_BYTES := 65536
WASM32 := --target wasm32-unknown-unknown
RAW_CART := target/wasm32-unknown-unknown/release/campcraft.wasm
ENDING := tests/replays/ending.replay
# The bot waits a frame on the title for each step of the seed, and the GIF opens with that wait.
ENDING_SEED := 90
GALLERY_PAGE := dist/campcraft.md
# Taken as typed, or make would expand a `$` in them.
override AUTHOR := $(value AUTHOR)
export AUTHOR
override SIGNAL := $(value SIGNAL)
export SIGNAL

CARGO := scripts/cargo
# Each tells LLVM to leave out something that pays on a processor with registers, and in wasm only adds code: rewriting
# loops around pointers, working out where they end, and computing or hoisting values early. A call is two bytes here.
LLVM_FLAGS := -disable-lsr -replexitval=never -disable-lftr -enable-pre=false -enable-load-pre=false \
	-opt-disable=licm,div-rem-pairs,gvn,indvars -inline-call-penalty=15
MEMORY_MAP := target/memory-map.txt
# `cargo build` would also make the rlib, and lose LTO. The flags take the place of any RUSTFLAGS, which are for the host.
LINK = MEMORY_MAP=$$(cat $(MEMORY_MAP) 2> /dev/null) CARGO_ENCODED_RUSTFLAGS='-Cllvm-args=$(LLVM_FLAGS)' \
	$(CARGO) rustc --release --lib --crate-type cdylib $(WASM32)
REPLAY := $(CARGO) run --quiet -p campcraft-tools --bin replay -- $(CART)
# With the same crates every time, their features are the same too, and they are compiled only once.
CARGO_TEST := $(CARGO) test --workspace --target-dir target
NPM_TOOLS := node_modules/.package-lock.json
W4 := node_modules/.bin/w4
NODE_TEST := node --import tsx --test --test-reporter=spec --test-concurrency=3
TSX := node_modules/.bin/tsx
PAGE := dist/campcraft.html
TEMPLATE := target/web/template.html
STUDIO := target/studio/wasm32-unknown-unknown/release/campcraft_studio.wasm
SITE := dist/campcraft-web.zip
SHRINK := target/debug/shrink
SCENES := target/release/scenes
PROFILER := tools/shrink/src/profile.ts tools/node/console.ts
REPORT := target/shrink-report.txt
# wasm-opt is itself wasm, and is done before Node has finished optimising it. On Windows, `.bin` has no script for Node.
WASM_OPT = node $(shell node --v8-options | grep -om1 -e --liftoff-only) node_modules/binaryen/bin/wasm-opt
# In instructions. docs/performance.md has the limits that they keep.
PROFILE_FLAGS = --scenes target/scenes --worst 11000000 --budget 3900000 --budget walking=360000 \
	--budget house-3d=1850000 --budget night-3d=5500000 --budget dense-3d=10000000 --budget raid-3d=9000000 \
	--budget dawn=10000000
# Of `tests/cart/`: the pictures, the words, the saves and the basic rules.
QUICK_TESTS := screens:: text_fit:: labels:: save_formats:: save_minicraft:: building:: crafting:: walking:: ruins::
BORROWER := --borrower campcraft::console::machine::play
SHRINK_FLAGS = $(BORROWER) $(if $(PLAIN),--plain,--wasm-opt '$(WASM_OPT)' $(PROFILE_FLAGS))
FINISH = $(SHRINK) $(SHRINK_FLAGS) --report $(REPORT) $(if $(WITHOUT),--without $(WITHOUT))

# The compilations, the lints and npm's install can overlap. Other goals may be meant one after the other.
ifeq ($(filter-out cart html play check test,$(MAKECMDGOALS)),)
MAKEFLAGS += -j3
endif

.PHONY: cart play watch check rust rust-lint first-link run native studio html site dist test lint rust-tests netplay-test page-tests replay playthrough balance ending pictures stills runtimes test-tools bench bench-page size savings soak fuzz FORCE
.DELETE_ON_ERROR:

cart: $(CART)
	@echo "$(CART): $$(($$(wc -c < $(CART)))) of $(MAX_CART_BYTES) bytes"

play: html
	$(TSX) web/tools/play.ts $(PAGE)

watch: $(NPM_TOOLS)
	@$(TSX) web/tools/watch.ts dist/campcraft-plain.wasm

run: cart
	$(W4) run $(CART)

# `tsx` would spend seconds on Binaryen's own script.
native: cart
	@node_modules/.bin/esbuild web/tools/native.ts --format=esm --log-level=warning --outfile=target/web/native.mjs
	@node target/web/native.mjs $(CART)

# Browsers keep the save under the disk prefix: a new one would orphan every player's world.
html: cart studio
	@echo "Bundling the page"
	@$(TSX) web/tools/template.ts $(TEMPLATE) $(STUDIO)
	@$(W4) bundle $(CART) --html $(PAGE) --html-template $(TEMPLATE) --title Campcraft --html-disk-prefix campcraft

# In a folder of its own, where the game as a library can't overwrite the cart. The page must not name its builder's home.
studio: rust
	@echo "Compiling the studio"
	@CARGO_ENCODED_RUSTFLAGS="$$(printf '%s\037%s' -Cstrip=symbols "--remap-path-prefix=$${CARGO_HOME:-$$HOME/.cargo}=cargo")" \
		$(CARGO) build --quiet --release -p campcraft-studio $(WASM32) --target-dir target/studio

site: html
	$(TSX) web/tools/site.ts $(PAGE) $(SITE)

# The picture and the page are what wasm4.org's gallery asks for beside the cart.
dist: site $(GALLERY_PAGE)
	$(W4) bundle $(CART) --title Campcraft \
		--linux dist/campcraft-linux --windows dist/campcraft-windows.exe --mac dist/campcraft-mac
	echo "30 -" | $(REPLAY) --out target/gallery --scale 1 -
	cp target/gallery/last.png dist/campcraft.png

# A JSON string is also a YAML one, whatever the name holds. The date is the last commit's.
$(GALLERY_PAGE): FORCE
	@mkdir -p $(@D)
	author=$(if $(AUTHOR),$$(node -p 'JSON.stringify(process.env.AUTHOR)'),"Campcraft's developers") && \
		printf -- '---\nauthor: %s\ndate: %s\n---\n\n' "$$author" \
		"$$(git log -1 --format=%cs 2> /dev/null || date +%F)" | cat - docs/gallery.md > $@

# `TESTS=raids` adds the scenarios whose names hold that.
check: cart rust-lint test-tools
	$(CARGO_TEST) --quiet --test layers --test assets --test music
	$(CARGO_TEST) --quiet --test cart -- $(QUICK_TESTS) $(TESTS)

test: rust-lint lint rust-tests netplay-test
	$(NODE_TEST) $(filter-out $(NETPLAY_TEST),$(wildcard tests/runtimes/*.test.mjs tests/page/*.test.mjs))

rust-tests: site test-tools
	$(CARGO_TEST)

# It uses one core, so it runs beside the others.
NETPLAY_TEST := tests/runtimes/netplay.test.mjs
netplay-test: cart
	$(NODE_TEST) $(NETPLAY_TEST)

rust-lint: rust
	$(CARGO) fmt --all --check
	$(CARGO) clippy --quiet --workspace --all-targets -- -D warnings
	$(CARGO) clippy --quiet --lib $(WASM32) -- -D warnings

lint: $(NPM_TOOLS)
	node_modules/.bin/tsc --strict -p web
	node_modules/.bin/tsc --strict -p web/worker
	node_modules/.bin/tsc --strict -p tools
	node_modules/.bin/eslint --max-warnings 0 web tools/node tools/shrink/src tools/bench/*.ts tests/page tests/runtimes/netplay.test.mjs tests/runtimes/make-native.test.mjs \
		tests/runtimes/native.mjs tests/runtimes/replay.test.mjs eslint.config.mjs

page-tests: site test-tools
	$(NODE_TEST) tests/page/*.test.mjs

# The shell reads the paths from its environment, so that spaces and quotes in them are safe.
replay: cart
	$(REPLAY) $${DISK:+--disk "$$DISK"} $${OUT:+--out "$$OUT"} $${SCALE:+--scale "$$SCALE"} \
		"$${FILE:?name a replay, as in make replay FILE=tests/replays/classic.txt}"

playthrough: cart
	$(CARGO) run --quiet -p campcraft-tools --bin playthrough -- "$$GOAL" "$$SEEDS"

balance:
	$(CARGO) run --quiet --profile soak -p campcraft-tools --bin balance -- "$$TRIAL" "$$EFFORT"

ending:
	$(MAKE) playthrough GOAL=ending SEEDS=$(ENDING_SEED)
	cp target/playthrough/$(ENDING_SEED).replay $(ENDING)

pictures: stills
	$(CARGO) run --quiet -p campcraft-tools --bin trailer -- $(ENDING) docs/pictures/play.gif

STILL = $(REPLAY) --scale 2 --out target/stills
stills: cart
	$(STILL) --disk tests/saves/06-house.disk docs/pictures/house.txt && cp target/stills/classic.png target/stills/first-person.png docs/pictures
	$(STILL) --disk tests/saves/campcraft/format-2.disk docs/pictures/fort.txt && cp target/stills/fort.png target/stills/raid.png docs/pictures
	$(STILL) docs/pictures/cavern.txt && cp target/stills/frog.png docs/pictures

runtimes: html test-tools
	$(NODE_TEST) tests/runtimes/*.test.mjs

# The tests, and with them the `replay` tool.
test-tools: rust
	$(CARGO_TEST) --quiet --no-run

bench: cart
	node --import tsx tools/bench/bench.mjs $(CART) $(PEER)

bench-page: html
	$(TSX) tools/bench/page.ts $(PAGE)

# A second build, with debug information, says which file each instruction came from and how large each field is.
size: cart
	$(LINK) --target-dir target/size -- -Cdebuginfo=2 --emit asm=target/size/cart.s,llvm-ir=target/size/cart.ll
	@node tools/bench/size.mjs $(CART) $(REPORT) target/size/cart.s target/size/cart.ll

savings: cart
	$(SHRINK) $(SHRINK_FLAGS) --savings $(RAW_CART)

soak: cart
	$(CARGO) test --profile soak --test cart soak -- --ignored --nocapture
	$(CARGO_TEST) --test shrunk -- --ignored
	NETPLAY_FRAMES=100000 $(NODE_TEST) $(NETPLAY_TEST)

FUZZ_SECONDS := 40
fuzz:
	tools/fuzz/run $(FUZZ_SECONDS)

# Cargo knows what is stale, so the second link is made only if the first has outgrown the memory map, or shrunk in it.
first-link: rust
	@echo "Compiling the game"
	@$(LINK) --quiet --target-dir target

$(RAW_CART): $(SHRINK) first-link
	@map=$$($(SHRINK) $(BORROWER) --map $@) && echo "$$map" > $(MEMORY_MAP)
	@$(LINK) --quiet --target-dir target

# Whatever is missing is installed once, before the compilations start.
rust:
	@$(CARGO) --version > /dev/null

$(SHRINK): rust
	@echo "Compiling the shrinker"
	@$(CARGO) build --quiet -p cart-shrink --target-dir target

# As a release it shares the asset compiler with the cart, and leaves the tests' build of the game alone.
$(SCENES): first-link
	@echo "Compiling the scenes"
	@CARGO_ENCODED_RUSTFLAGS= $(CARGO) build --quiet --release -p campcraft-scenes --target-dir target

# The checksum changes only with the scenes, so linking their program again doesn't remake the cart.
target/scenes.sum: $(SCENES) FORCE
	@rm -rf target/scenes && $(SCENES) target/scenes
	@sum=$$(cksum target/scenes/*); [ "$$sum" = "$$(cat $@ 2> /dev/null)" ] || echo "$$sum" > $@

$(CART): $(RAW_CART) $(SHRINK) $(if $(PLAIN),,target/scenes.sum) $(NPM_TOOLS) Makefile $(PROFILER)
	@mkdir -p $(@D) && rm -f $@
	@$(FINISH) $< $@
	@bytes=$$(($$(wc -c < $@))); [ -n "$(PLAIN)" ] || [ $$bytes -le $(MAX_CART_BYTES) ] || \
		{ echo "The cart is $$bytes bytes, over WASM-4's limit of $(MAX_CART_BYTES)." >&2; exit 1; }

$(NPM_TOOLS): package-lock.json
	@command -v npm > /dev/null || { echo "Install Node.js 20 or newer, with npm." >&2; exit 1; }
	@echo "Installing the npm tools"
	@npm ci --loglevel=error --include=dev --ignore-scripts --no-audit --no-fund
