# The commands that people run. CMake and npm do the work; see docs/development.md.

JOBS ?= $(shell deploy/jobs)
CMAKE_FLAGS ?=
ARGS ?=

CLIENT_SOURCES := $(shell find web-client -name dist -prune -o -name node_modules -prune -o -type f -print)
CPP_FILES = $(shell git ls-files --cached --others --exclude-standard '*.cpp' '*.hpp')
SHELL_FILES = $(shell git grep --untracked -lE '^.(!/.*[/ ]| shellcheck shell=)(ba)?sh( |$$)' -- ':!*.md')

.NOTPARALLEL:
.PHONY: all run package test test-programs test-client test-webkit bench sanitize lint lint-quick tidy format generate clean
.PHONY: needs-build needs-package needs-test needs-webkit needs-bench needs-lint

all: needs-build web-client/dist/index.html
	cmake --preset release --log-level=WARNING -DHEXHOLD_TESTS=OFF $(CMAKE_FLAGS)
	cmake --build build -j $(JOBS) --target hexhold

run: all
	build/hexhold serve $(ARGS)

package: needs-package all
	rm -f build/hexhold_*.deb
	cpack --config build/CPackConfig.cmake -B build

test: test-client test-programs
	@scripts/stage "C++ tests" ctest --preset release -j $(JOBS)
	@scripts/stage "browser tests" npm run test:browser -- --grep-invert @WebKit

# WebKit's driver is not steady enough on a busy machine for CI.
test-webkit: needs-webkit all
	npm run test:browser -- --grep @WebKit

test-client: needs-test node_modules/.package-lock.json
	@scripts/stage "client's unit tests" npm test

test-programs: needs-test web-client/dist/index.html
	cmake --preset release --log-level=WARNING -DHEXHOLD_TESTS=ON $(CMAKE_FLAGS)
	@scripts/stage "build" cmake --build build -j $(JOBS)

# See docs/performance.md for PEERS and BASELINE. The databases go in build/, since /tmp may be memory,
# where a sync is free.
bench: needs-bench
	cmake --preset release --log-level=WARNING -DHEXHOLD_TESTS=ON $(CMAKE_FLAGS)
	cmake --build build -j $(JOBS) --target hexhold server_bench
	@printf '| %-58s | %-32s | %-26s | %-6s |\n' '' measured target '' --- --- --- ---
	@TMPDIR="$(CURDIR)/build" build/server_bench --minimal
	@tests/bench/engine

# The black-box tests only start the program and talk to it, so they are not compiled a second time.
sanitize: test-programs
	cmake --preset sanitize --log-level=WARNING $(CMAKE_FLAGS)
	@scripts/stage "sanitized build" cmake --build build/sanitize -j $(JOBS)
	@scripts/stage "sanitized tests" ctest --preset sanitize -j $(JOBS)

# The long trials, which CI does not run.
.PHONY: tsan soak fuzz needs-fuzz
FUZZ_SECONDS ?= 600

tsan: needs-test
	cmake --preset tsan --log-level=WARNING $(CMAKE_FLAGS)
	cmake --build --preset tsan -j $(JOBS)
	ctest --preset tsan -j $(JOBS)

soak: needs-test
	cmake --preset release --log-level=WARNING -DHEXHOLD_TESTS=ON $(CMAKE_FLAGS)
	cmake --build build -j $(JOBS) --target faults_test
	build/faults_test --no-skip --test-case='long soak*'

fuzz: needs-fuzz
	cmake --preset fuzz --log-level=WARNING $(CMAKE_FLAGS)
	cmake --build --preset fuzz -j $(JOBS)
	cd build/fuzz && ./fuzz_seeds corpus && for reader in message record map pioneers; do \
	  ./fuzz_$$reader corpus/$$reader -dict=corpus/dictionary -max_total_time=$(FUZZ_SECONDS) \
	    -timeout=20 -entropic_scale_per_exec_time=1 || exit; \
	done

lint: lint-quick tidy

lint-quick: needs-lint node_modules/.package-lock.json
	@scripts/stage clang-format clang-format-19 --dry-run --Werror $(CPP_FILES)
	@scripts/stage shellcheck shellcheck --external-sources $(SHELL_FILES)
	@scripts/stage actionlint scripts/check-workflows
	@scripts/stage Biome npm run lint
	@scripts/stage tsc npm run typecheck

tidy: needs-lint
	cmake --preset release --log-level=WARNING -DHEXHOLD_TESTS=ON $(CMAKE_FLAGS)
	@scripts/stage clang-tidy scripts/tidy

format: needs-lint node_modules/.package-lock.json
	@clang-format-19 -i $(CPP_FILES)
	npm run format

# After a change to any described struct.
generate: all
	build/hexhold schema > protocol/schema.json
	npm run generate

clean:
	rm -rf build web-client/dist

needs-build needs-package needs-test needs-webkit needs-bench needs-lint needs-fuzz:
	@deploy/setup $(@:needs-%=%)

node_modules/.package-lock.json: package-lock.json
	npm ci --no-audit --no-fund

web-client/dist/index.html: node_modules/.package-lock.json $(CLIENT_SOURCES)
	npm run build
