# On Debian and Ubuntu each target first installs what it needs. Elsewhere, have Python 3.11 or newer.

VENV ?= .venv
BIN := $(VENV)/bin
SUDO := $(if $(filter 0,$(shell id -u)),,sudo)

# The first Python that is new enough and can make a virtual environment.
PYTHONS ?= python3 python3.14 python3.13 python3.12 python3.11
FIND_PYTHON = for python in $(PYTHONS); do \
	$$python -c 'import ensurepip, sys; sys.exit(sys.version_info < (3, 11))' 2>/dev/null && echo $$python && break; done

APT_UPDATE = echo "Installing system packages$(if $(SUDO), with sudo (it may ask for your password)): $(1)" \
	&& $(SUDO) apt-get update -qq
APT_INSTALL = $(SUDO) env DEBIAN_FRONTEND=noninteractive apt-get install -y -qq --no-install-recommends

.PHONY: run test bench windows screenshots translations system clean

run: $(VENV)/.installed-run system
	$(BIN)/pagepith-gui --demo

test: $(VENV)/.installed-test system
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/mypy --platform win32 .ci/windows
	$(BIN)/lint-imports
	$(BIN)/pytest

bench: $(VENV)/.installed-bench system
	PYTHONPATH=tests $(BIN)/python -m benchmarks $(ONLY)

windows: $(VENV)/.installed-run
	@if ! command -v makensis >/dev/null && command -v apt-get >/dev/null; then \
		$(call APT_UPDATE,nsis) && $(APT_INSTALL) nsis; \
	fi
	$(BIN)/python -m pip install -e ".[installer]"
	$(BIN)/python .ci/windows/build.py

screenshots: $(VENV)/.installed-test system
	PYTHONPATH=tests $(BIN)/python tests/gui/screenshots.py

translations: $(VENV)/.installed-run
	$(BIN)/python -m pagepith.gui.translations

# Qt's libraries and a font for Chinese. The doctor is asked again after the update, because the names
# that a release uses (libasound2 or libasound2t64) come from the package lists.
system: $(VENV)/.installed-run
	@missing=$$($(BIN)/pagepith doctor --packages) || exit 1; \
	if [ -n "$$missing" ] && command -v apt-get >/dev/null; then \
		$(call APT_UPDATE,$$missing) && $(APT_INSTALL) $$($(BIN)/pagepith doctor --packages); \
	fi
	$(BIN)/pagepith doctor --fix

$(BIN)/pip:
	@if [ -z "$$($(FIND_PYTHON))" ] && command -v apt-get >/dev/null; then \
		$(call APT_UPDATE,python3 python3-venv) && $(APT_INSTALL) ca-certificates python3 python3-venv \
		&& { [ -n "$$($(FIND_PYTHON))" ] || $(APT_INSTALL) python3.11-venv; }; \
	fi
	@python=$$($(FIND_PYTHON)); \
	if [ -z "$$python" ]; then echo "Pagepith needs Python 3.11 or newer, with its venv module." >&2; exit 1; fi; \
	$$python -m venv $(VENV)

$(VENV)/.installed-run: pyproject.toml | $(BIN)/pip
	$(BIN)/python -m pip install -e .
	$(BIN)/python -m compileall -q core gui
	@touch $@

$(VENV)/.installed-test: $(VENV)/.installed-run
	$(BIN)/python -m pip install -e ".[test]"
	@touch $@

# readability-lxml asks for an older chardet than ours, so what else it needs is in the extra.
$(VENV)/.installed-bench: $(VENV)/.installed-test
	$(BIN)/python -m pip install -e ".[bench]"
	$(BIN)/python -m pip install --no-deps "readability-lxml>=0.9"
	@touch $@

clean:
	rm -rf $(VENV) build dist *.egg-info
