VERSION ?= $(shell git describe --tags --always 2>/dev/null)
PLATFORMS ?= linux/amd64 linux/arm64 darwin/amd64 darwin/arm64 windows/amd64

.PHONY: help generate build run test test-race test-spark test-adoption lint golden bench dist

help: ## List the targets
	@awk -F ':.*## ' '/^[a-z-]+:.*## / {printf "%-12s %s\n", $$1, $$2}' Makefile

generate: ## Compile udfs.json into generated/
	go generate ./...

build: generate ## Build the generator and the job binary into bin/
	go build -o bin/ ./cmd/udfgen ./cmd/udfjob

run: build ## Make sample events and compute their features
	bin/udfjob run examples/features/events.json
	bin/udfjob run examples/features/job.json

# The tests build programs from this checkout, which Go's test cache cannot see.
test: ## Run the tests; they need no JVM
	go test -count=1 -timeout 40m ./...
	@command -v redis-server >/dev/null || echo "Skipped the Redis tests: redis-server is not installed."

test-race: ## Run the concurrent parts under the race detector and checkptr
	go test -count=1 -race -timeout 40m ./runtime/udf/... ./runtime/engine/... ./runtime/frame/... ./runtime/store/...

test-spark: ## Run the tests that need Spark, Java 17 and redis-server
	go test -tags spark -count=1 -p 1 -timeout 30m ./gen/bundle ./gen/verify

test-adoption: ## Start a job from a module zip and from a git URL, as a new user would
	go test -tags adoption -count=1 -timeout 20m ./gen -run Adoption

lint: ## Run go vet and golangci-lint
	go vet -tags spark ./...
	golangci-lint run --build-tags spark ./...

golden: ## Rewrite the golden files and the library reference
	UPDATE_GOLDEN=1 go test -count=1 ./gen ./gen/internal/reference -run 'TestTypical|TestPageIsCurrent'

bench: ## Time udfgen and its peers, and redraw the chart
	go run ./bench --out docs $(BENCHFLAGS)

dist: ## Build standalone generators into dist/
	@for platform in $(PLATFORMS); do \
		os=$${platform%/*}; arch=$${platform#*/}; \
		echo "dist/$$os-$$arch"; \
		CGO_ENABLED=0 GOOS=$$os GOARCH=$$arch go build -trimpath -ldflags "-s -w -X main.version=$(VERSION)" \
			-o dist/$$os-$$arch/ ./cmd/udfgen || exit 1; \
	done
