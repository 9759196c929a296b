# Every target sets up what it needs in .venv. ARGS goes to the command: make run ARGS="--port 9000"
PYTHON ?= python3
VENV := .venv
BIN := $(VENV)/bin

.PHONY: run test test-sqlite test-postgres test-installs lint bench
.NOTPARALLEL:

run: $(VENV)/$(if $(DATABASE_URL)$(CELERY_BROKER_URL),.services,.run)
	@exec $(BIN)/lampsite serve $(ARGS)

test: test-sqlite test-postgres

test-sqlite: $(VENV)/.test
	$(BIN)/pytest $(ARGS)

test-postgres: $(VENV)/.test
	$(BIN)/python -m tests.services.on_postgres $(ARGS)

# Apart from `test`, because it downloads every dependency into new environments.
test-installs: $(VENV)/.test
	$(BIN)/pytest tests/services/check_installs.py $(ARGS)

lint: $(VENV)/.lint
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python -m django makemigrations --check --dry-run --settings tests.settings

bench: $(VENV)/.test
	$(BIN)/python -m tests.benchmarks $(ARGS)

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
