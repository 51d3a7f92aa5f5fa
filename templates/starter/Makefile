# Each target installs pixelplan into .venv first, if need be. Pass options as in: make publish ARGS=--dry-run
PYTHON ?= python3
PIXELPLAN := .venv/bin/pixelplan
HAS_CHROMIUM = [ -n "$$PIXELPLAN_CHROMIUM" ] || command -v chromium || command -v chromium-browser || \
  command -v google-chrome || command -v google-chrome-stable

.PHONY: site check serve publish audit

site: .venv/installed
	@$(PIXELPLAN) build $(ARGS)

check serve publish: .venv/installed
	@$(PIXELPLAN) $@ $(ARGS)

audit: .venv/installed-audit
	@{ $(HAS_CHROMIUM); } >/dev/null || .venv/bin/playwright install chromium >&2
	@$(PIXELPLAN) audit $(ARGS)

# Adds Playwright. pixelplan must be there already, or pip would look for that name on PyPI.
.venv/installed-audit: .venv/installed
	test -x $(PIXELPLAN)
	.venv/bin/pip install --quiet --disable-pip-version-check "pixelplan[audit]"
	@touch $@

# Without --force-reinstall, pip would skip a newer wheel that has the same version number.
.venv/installed: requirements.txt $(wildcard vendor/*.whl)
	test -x .venv/bin/pip || $(PYTHON) -m venv .venv
	.venv/bin/pip install --quiet --disable-pip-version-check --force-reinstall -r requirements.txt
	@touch $@
