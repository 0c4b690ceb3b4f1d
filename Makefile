PYTHON ?= python3
BIN := .venv/bin

.PHONY: run test lint

run: .venv/installed
	@$(BIN)/judgecall

test: .venv/developing
	$(BIN)/pytest -q -n auto

lint: .venv/developing
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy --strict engine

.venv/installed: setup.cfg
	$(PYTHON) -m venv .venv
	$(BIN)/pip install -q -e .
	@touch $@

.venv/developing: .venv/installed
	$(BIN)/pip install -q -e '.[dev]'
	@touch $@
