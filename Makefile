PYTHON ?= python3
BIN := .venv/bin

.PHONY: demo web test lint docs bench

demo: .venv/.app
	$(BIN)/python starter.py tailor examples/resume.md examples/job.md --out out/demo

web: .venv/.app
	$(BIN)/python starter.py web

test: .venv/.dev
	$(BIN)/python -m pytest -q -n 3 --dist loadfile --no-loadscope-reorder

lint: .venv/.dev
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports

docs: .venv/.app
	$(BIN)/python -m validators.reference > docs/rules.md

bench: .venv/.dev
	$(BIN)/python -m benchmarks.speed

$(BIN)/python:
	@$(PYTHON) -c 'import sys; sys.exit(0 if sys.version_info >= (3, 11) else "Bulletproof needs Python 3.11 or later: make PYTHON=python3.11")'
	$(PYTHON) -m venv .venv

# The `bulletproof` script works only from a wheel; in a checkout it is `python starter.py`.
.venv/.app: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e .
	@rm -f $(BIN)/bulletproof
	@touch $@

.venv/.dev: pyproject.toml constraints.txt | $(BIN)/python
	$(BIN)/python -m pip install -q -c constraints.txt -e '.[dev]'
	@rm -f $(BIN)/bulletproof
	@touch $@ .venv/.app
