PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo test lint lock

demo: .venv/ready
	$(BIN)/reportgen run configs/churn.yaml

test: .venv/ready-to-test
	$(BIN)/pytest -n auto --dist loadfile

lint: .venv/ready-to-test
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

lock: .venv/ready-to-test
	$(BIN)/uv pip compile --quiet --universal --all-extras --python-version 3.11 --no-annotate \
		--custom-compile-command "make lock" pyproject.toml --output-file requirements.lock

$(BIN)/uv:
	$(PYTHON) -m venv .venv
	$(BIN)/python -m pip install --quiet --constraint requirements.lock uv

INSTALL := $(BIN)/uv pip install --quiet --compile-bytecode --python $(BIN)/python --constraint requirements.lock

.venv/ready: pyproject.toml requirements.lock | $(BIN)/uv
	sh scripts/system-packages.sh run
	$(INSTALL) --editable .
	touch $@

.venv/ready-to-test: .venv/ready
	sh scripts/system-packages.sh test
	$(INSTALL) --editable ".[sql,pdf,xgboost,dev]"
	touch $@
