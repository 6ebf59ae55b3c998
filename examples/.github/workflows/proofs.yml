# Proves the claims of a paper on every change. Set the repository variable PAIRPROOF_URL to the git URL
# of pairproof, and PAIRPROOF_REF to the tag or branch to use.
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
      - name: Install pairproof
        env:
          URL: ${{ vars.PAIRPROOF_URL }}
          REF: ${{ vars.PAIRPROOF_REF || 'main' }}
        run: |
          git clone --depth 1 --branch "$REF" "$URL" /tmp/pairproof
          make -C /tmp/pairproof -f Makefile.proofs
          cmake --install /tmp/pairproof/build
      - run: make
      - uses: actions/upload-artifact@v7
        if: always()
        with:
          name: proofs
          path: |
            evidence
            report.html
            results.xml
