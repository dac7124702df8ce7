name: Upstream

on:
  schedule:
    - cron: "17 5 * * 1"
  workflow_dispatch:

permissions:
  contents: read

jobs:
  check:
    runs-on: ubuntu-latest
    timeout-minutes: 15
    outputs:
      drift: ${{ steps.drift.outputs.checked }}
      notes: ${{ steps.notes.outputs.checked }}
      live: ${{ steps.live.outputs.checked }}
    steps:
      - uses: actions/checkout@v5
      - uses: actions/setup-node@v5
        with: { node-version: 24, package-manager-cache: false }
      - id: drift
        run: .ci/report-check specs:drift --drift-first --markdown
      - id: notes
        if: ${{ !cancelled() }}
        run: .ci/report-check specs:notes --markdown
      - id: live
        if: ${{ !cancelled() }}
        run: .ci/report-check contract:live
        env:
          DGIS_API_KEY: ${{ secrets.DGIS_API_KEY }}

  # A run that checked nothing must not look green.
  could-not-check:
    needs: check
    if: ${{ needs.check.outputs.drift == 'false' && needs.check.outputs.notes == 'false' && needs.check.outputs.live == 'false' }}
    runs-on: ubuntu-latest
    timeout-minutes: 5
    steps:
      - run: |
          echo "::error::No check could run in full. The job summary says why."
          exit 1
