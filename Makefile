# Each target installs what it needs first. Pass options as in: make publish ARGS=--dry-run
PYTHON ?= python3
BIN := .venv/bin
INSTALL := $(BIN)/pip install --quiet --disable-pip-version-check -c constraints.txt
NPM_LIBRARIES := tests/node_modules/.installed
PRETTIER := tests/node_modules/.bin/prettier --single-quote --print-width 110 --trailing-comma none 'templates/snippets/**/*.{js,ts}' 'generator/**/*.js'
ACTIONLINT := .venv/actionlint/bin/actionlint
HAS_CHROMIUM = [ -n "$$PIXELPLAN_CHROMIUM" ] || command -v chromium || command -v chromium-browser || \
  command -v google-chrome || command -v google-chrome-stable
# The tests run a new project's make, which must not inherit pytest's options.
unexport ARGS

.PHONY: site check serve publish audit test test-quick test-real lint format bench messages docs minified

site: .venv/installed
	@$(BIN)/pixelplan build $(ARGS)

check serve publish: .venv/installed
	@$(BIN)/pixelplan $@ $(ARGS)

audit: .venv/installed-audit
	@{ $(HAS_CHROMIUM); } >/dev/null || $(BIN)/playwright install chromium >&2
	@$(BIN)/pixelplan audit $(ARGS)

test-quick: SELECTED := -m "not slow"
test test-quick: .venv/installed-dev $(NPM_LIBRARIES)
	@sh .ci/install-test-programs
	$(BIN)/pytest -n auto --maxprocesses 4 --dist loadfile $(SELECTED) $(ARGS)

# WebKitGTK has no headless mode, hence the virtual display.
test-real: .venv/installed-dev $(NPM_LIBRARIES)
	@sh .ci/install-engines
	xvfb-run --auto-servernum $(BIN)/pytest tests/engines $(ARGS)

lint: .venv/installed-dev $(NPM_LIBRARIES) $(ACTIONLINT)
	$(BIN)/ruff check .
	$(BIN)/ruff format --check .
	$(BIN)/mypy
	$(BIN)/lint-imports
	tests/node_modules/.bin/eslint templates/snippets site_src generator
	tests/node_modules/.bin/tsc -p tests/browser/tsconfig.json
	$(PRETTIER) --check
	$(ACTIONLINT) .github/workflows/*.yml templates/starter/workflow.yml templates/starter/audit.yml

format: .venv/installed-dev $(NPM_LIBRARIES)
	$(BIN)/ruff format .
	$(PRETTIER) --write --log-level warn

bench: .venv/installed-dev
	$(BIN)/python -m benchmarks $(ARGS)

# Rewrites the pages and tables of the manual that derive from the code.
docs: .venv/installed
	PYTHONPATH=tests $(BIN)/python -m manual.derive

# Minifies the built-in browser code, which spares every build that work.
minified: .venv/installed
	PYTHONPATH=tests $(BIN)/python -m browser.derive_minified

# Brings each translation catalogue in line with the English text.
messages: .venv/installed
	@mkdir -p build
	$(BIN)/pybabel -q extract -F templates/locales/extract.cfg --no-location --no-wrap -o build/messages.pot .
	for file in templates/locales/*.po; do \
	  $(BIN)/pybabel -q update -i build/messages.pot -o $$file -l $$(basename $$file .po) --no-wrap \
	    --ignore-obsolete --no-fuzzy-matching --ignore-pot-creation-date || exit; \
	done

$(BIN)/pip:
	$(PYTHON) -m venv .venv

.venv/installed: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e .
	@touch $@

.venv/installed-audit: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e ".[audit]"
	@touch $@ .venv/installed

.venv/installed-dev: pyproject.toml constraints.txt | $(BIN)/pip
	$(INSTALL) -e ".[dev]"
	@touch $@ .venv/installed

$(NPM_LIBRARIES): tests/package.json
	cd tests && npm install --no-audit --no-fund
	@touch $@

$(ACTIONLINT): | $(BIN)/pip
	sh .ci/install-actionlint $@
