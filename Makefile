# Needs only Python 3.11+ and make. Python 3.14 is preferred: only it can compile Pyodide's bytecode.
ifeq ($(OS),Windows_NT)
$(error On Windows, run make inside WSL, or use the uv commands in README.md)
endif

PYTHON ?= $(shell python3.14 -c "" 2>/dev/null && echo python3.14 || echo python3)
VENV ?= .venv
ADDRESS ?= 127.0.0.1:8000
WORKERS ?= auto

VERSION := $(shell "$(PYTHON)" -c "import sys; v = sys.version_info; v >= (3, 11) and print('%d.%d' % v[:2])" 2>/dev/null)
ifeq ($(VERSION),)
$(error handsort needs Python 3.11 or later, and "$(PYTHON)" is $(or $(shell "$(PYTHON)" -V 2>&1 | grep ^Python),missing). Name another, as in: make serve PYTHON=python3.14)
endif

# Commands use relative paths, since the checkout's own may hold a space.
UV := .tools/bin/uv
BIN := $(VENV)/bin
# An environment made by another version of Python lacks this file, and is made afresh.
INSTALLED := $(VENV)/.installed-$(VERSION)
PYTEST := $(BIN)/python -m pytest --numprocesses $(WORKERS) --maxprocesses 4 --dist worksteal
export PATH := $(abspath $(BIN)):$(PATH)
export NO_MKDOCS_2_WARNING := 1
export PLAYWRIGHT_BROWSERS_PATH ?= $(CURDIR)/.cache/browsers

.PHONY: serve site test test-extra proofs lint bench census sample dist lock install browser

serve: install
	$(BIN)/mkdocs serve --dev-addr $(ADDRESS)

site: install
	$(BIN)/mkdocs build --strict

test: install browser
	$(PYTEST) $(ARGS)

# These need WebKitGTK, TeX and pandoc from the system: .ci/run lists the packages.
test-extra: install browser
	$(PYTEST) tests/latex tests/webkit

# This needs Lean's `lake` on the PATH. It runs in one process, so that the proof is built once.
proofs: install
	$(BIN)/python -m pytest tests/lean $(ARGS)

lint: install
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/npm exec --offline -- biome ci --error-on-warnings

bench: install browser
	$(BIN)/python -m tests.benchmarks $(ARGS)

census: install
	$(BIN)/python -m handsort.hand.fewest.census --write

sample: install
	$(BIN)/python -m handsort.hand.fewest.sampling --write

dist: install
	$(BIN)/hatchling build

lock: $(UV)
	$(UV) pip compile --quiet --group dev --universal --python-version 3.11 \
		--no-header --no-annotate --output-file requirements.lock

install: $(INSTALLED) node_modules/.installed

browser: install
	$(BIN)/python -m tests.browser.browsers

$(UV):
	"$(PYTHON)" -m venv .tools
	.tools/bin/python -m pip install --quiet uv==0.13.15

$(INSTALLED): requirements.lock | $(UV)
	$(UV) venv --quiet --clear --python "$(PYTHON)" $(VENV)
	$(UV) pip sync --quiet --python $(VENV) requirements.lock
	$(UV) pip install --quiet --python $(VENV) --no-build-isolation --editable .
	touch $@

node_modules/.installed: package-lock.json | $(INSTALLED)
	$(BIN)/npm ci --ignore-scripts --no-audit --no-fund
	touch $@
