# What the targets need besides Go, as FILE=PACKAGE: the command or path that
# shows that a Debian package is installed.
COMPILER = clang-22=clang-22
TEST_TOOLS = $(COMPILER) clang-19=clang-19 clang-14=clang-14 llvm-dwarfdump-22=llvm-22 flang-22=flang-22 \
	parallel=parallel ar=binutils cmake=cmake chromium=chromium /usr/include/stdio.h=libc6-dev \
	/usr/lib/llvm-22/lib/libomp.so=libomp-22-dev
CSMITH = csmith=csmith /usr/include/csmith/csmith.h=libcsmith-dev

.PHONY: build demo test lint golden campaign bench compiletime dist test-tools

build: ## bin/weft
	CGO_ENABLED=0 go build -o bin/weft ./cmd/weft

demo: build ## the cycles of one program as scalar, vector and multistreamed code
	@scripts/need $(COMPILER)
	go run ./examples/demo examples/heat.c

test: test-tools lint ## everything that CI checks
	go test ./...

lint:
	@unformatted=$$(gofmt -l .); test -z "$$unformatted" || { echo "run gofmt -w on: $$unformatted"; exit 1; }
	go vet ./...
	go tool staticcheck ./...

golden: test-tools ## accept the assembly that Weft now emits for tests/testdata/assembly and the tutorial in docs/compact.md
	go test ./tests -run TestAssembly -update
	go test ./compact -run TestTutorialInTerminal -update

campaign: test-tools ## long comparisons with native runs; ARGS='csmith -n 2000' picks one
	@scripts/need $(CSMITH)
	go run ./tests/campaign $(or $(ARGS),stock)

bench: test-tools ## cycles of the corpus beside the baselines; ARGS=FOLDER takes other programs
	go run ./tests/bench $(ARGS)

compiletime: build test-tools ## the time and memory of weft cc on giant programs; ARGS='peers FILE.c...' compares with LLVM
	go run ./tests/compiletime $(or $(ARGS),giant)

dist: ## archives for Linux and macOS on amd64 and arm64, in dist/
	scripts/dist dist

test-tools:
	@scripts/need $(TEST_TOOLS)
