# Every target sets up what it needs in .venv. ARGS goes to the command: make run ARGS="--port 9000"
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin
NODE_BIN := node_modules/.bin
# How many processes share the tests: one more than the cores, since they often wait for a server.
# For a debugger: make test-sqlite WORKERS=0
WORKERS ?= $(shell $(PYTHON) -c 'import os; print(os.cpu_count() + 1)')
PARALLEL := --numprocesses $(WORKERS) --dist worksteal
# Container images often set this. Each of the tests' processes would then compile the source again.
unexport PYTHONDONTWRITEBYTECODE

.PHONY: run test test-quick test-sqlite test-postgres test-installs lint lint-python lint-browser format catalogues bench
.NOTPARALLEL:

run: $(VENV)/$(if $(DATABASE_URL)$(CELERY_BROKER_URL),.services,.run)
	@exec $(BIN)/lampsite serve $(ARGS)

test: test-sqlite test-postgres

# The site and every game's contract, with no browser, no server and no search for faults in engines.
test-quick: $(VENV)/.test
	$(BIN)/pytest $(PARALLEL) -m "not slow" tests/contract tests/lampsite tests/puzzles $(ARGS)

test-sqlite: $(VENV)/.test
	$(BIN)/pytest $(PARALLEL) $(ARGS)

test-postgres: $(VENV)/.test
	$(BIN)/python -m tests.services.on_postgres $(PARALLEL) $(ARGS)

# Apart from `test`, because it downloads every dependency into new environments.
test-installs: $(VENV)/.test
	$(BIN)/pytest $(PARALLEL) tests/services/check_installs.py $(ARGS)

lint: lint-python lint-browser

lint-python: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m django makemigrations --check --dry-run --settings tests.settings
	$(BIN)/djlint templates

# This and `format` are all that needs Node.
lint-browser: node_modules/.package-lock.json
	$(NODE_BIN)/biome ci --error-on-warnings
	$(NODE_BIN)/tsc

format: $(VENV)/.lint node_modules/.package-lock.json
	$(BIN)/ruff format .
	$(NODE_BIN)/biome check --write

# Collects the marked text, compiles the catalogues, and names what is not yet translated. This needs
# gettext. To start another language: make catalogues ARGS=fr
catalogues: $(VENV)/.test
	$(BIN)/python -m tests.languages.catalogues $(ARGS)

bench: $(VENV)/.test
	$(BIN)/python -m tests.benchmarks $(ARGS)

node_modules/.package-lock.json: package.json package-lock.json
	npm ci --no-audit --no-fund

$(BIN)/pip:
	@$(PYTHON) -c 'import sys; sys.version_info >= (3, 11) or sys.exit("Lampsite needs Python 3.11 or later. Name one like this: make run PYTHON=python3.12")'
	$(PYTHON) -m venv $(VENV)

$(VENV)/.services: EXTRAS := [postgres,redis]
$(VENV)/.test: EXTRAS := [test]
$(VENV)/.lint: EXTRAS := [test,lint]
$(addprefix $(VENV)/,.run .services .test .lint): pyproject.toml constraints.txt | $(BIN)/pip
	@echo "Installing Lampsite$(EXTRAS) into $(VENV)"
	@$(BIN)/python -m pip install --quiet --disable-pip-version-check -c constraints.txt -e '.$(EXTRAS)'
	@touch $@
