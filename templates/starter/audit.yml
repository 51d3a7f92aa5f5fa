# Audits every client's website each week, and fails if one breaks its plan or cannot be reached.
# It sends no form, stores no result and changes nothing in the repository.
name: Audit

on:
  schedule:
    - cron: "23 5 * * 1" # Mondays, in UTC. GitHub delays runs at the full hour.
  workflow_dispatch:

permissions: {}

concurrency:
  group: audit

jobs:
  audit:
    runs-on: ubuntu-latest
    timeout-minutes: 120
    permissions:
      contents: read
    env:
      # Anyone can read a public repository's logs and artifacts. Unknown counts as public.
      IS_PRIVATE: ${{ github.event.repository.private == true }}
    steps:
      - uses: actions/checkout@v7
        with:
          persist-credentials: false
      - uses: actions/setup-python@v6
        with:
          python-version: "3.11"
          cache: pip
          cache-dependency-path: requirements.txt
      - name: Install pixelplan and Playwright
        run: |
          pip install -r requirements.txt
          pixelplan --version # It must be there already, or pip would look for that name on PyPI.
          pip install "pixelplan[audit]"
      - name: Install Chromium, unless the runner has it
        run: |
          command -v chromium || command -v chromium-browser || command -v google-chrome ||
            command -v google-chrome-stable || playwright install --with-deps chromium
      - name: Audit, naming only listed clients
        if: env.IS_PRIVATE != 'true'
        run: pixelplan audit --format github
      - name: Audit, naming every client
        if: env.IS_PRIVATE == 'true'
        run: pixelplan audit --format github --name-all
      - name: Keep the screenshots of failures
        if: ${{ !cancelled() && env.IS_PRIVATE == 'true' }}
        uses: actions/upload-artifact@v7
        with:
          name: audit
          path: private/audit/
          if-no-files-found: ignore
          retention-days: 30
