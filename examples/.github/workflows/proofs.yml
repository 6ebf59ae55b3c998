# Proves the claims of a paper on every change. README.md beside this file says what to set.
name: Proofs

on: [push, pull_request]

permissions:
  contents: read

jobs:
  prove:
    runs-on: ubuntu-latest
    container: debian:12
    steps:
      - run: apt-get update && apt-get install -y --no-install-recommends ca-certificates git make
      - uses: actions/checkout@v7
      - name: Fetch the source of pairproof
        id: source
        env:
          URL: ${{ vars.PAIRPROOF_URL }}
          REF: ${{ vars.PAIRPROOF_REF || 'main' }}
        run: |
          git clone --depth 1 --branch "$REF" "${URL:?set the repository variable PAIRPROOF_URL}" /tmp/pairproof
          commit=$(git -C /tmp/pairproof rev-parse HEAD)
          echo "key=pairproof-debian-12-$(uname -m)-$commit" >> "$GITHUB_OUTPUT"
      - uses: actions/cache/restore@v5
        id: cache
        with:
          path: /tmp/pairproof-package
          key: ${{ steps.source.outputs.key }}
      - name: Build its package
        if: steps.cache.outputs.cache-hit != 'true'
        run: |
          make -C /tmp/pairproof -f Makefile.proofs package
          mkdir -p /tmp/pairproof-package
          cp /tmp/pairproof/build/pairproof_*.deb /tmp/pairproof-package
      # It is saved here, since a job that ends in a refuted claim would save nothing.
      - uses: actions/cache/save@v5
        if: steps.cache.outputs.cache-hit != 'true'
        with:
          path: /tmp/pairproof-package
          key: ${{ steps.source.outputs.key }}
      - run: apt-get install -y --no-install-recommends /tmp/pairproof-package/pairproof_*.deb
      - run: make
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: proofs
          path: |
            evidence
            report.html
            results.xml
