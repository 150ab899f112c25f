PYTHON ?= python3
BIN := .venv/bin
INSTALLED := .venv/.installed

.PHONY: play test lint messages freeze

play: $(INSTALLED)
	$(BIN)/python manage.py play $(if $(PORT),--port $(PORT))

test: $(INSTALLED)
	$(BIN)/pytest --numprocesses auto --maxprocesses 4 --dist worksteal $(ARGS)

lint: $(INSTALLED)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	$(BIN)/python manage.py makemigrations --check --dry-run

# Needs GNU gettext.
messages: $(INSTALLED)
	$(BIN)/python manage.py makemessages --locale fr --no-location --no-obsolete --ignore tests

# Keeps a database, a backup, a content pack and a save of this version, for later ones to open.
freeze: $(INSTALLED)
	$(BIN)/python -m tests.versions.freeze $(ARGS)

$(INSTALLED): pyproject.toml constraints.txt
	$(PYTHON) -m venv .venv
	$(BIN)/pip install --quiet --constraint constraints.txt --editable ".[dev]"
	touch $@
