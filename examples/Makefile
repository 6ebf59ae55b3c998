# Copy this folder into your paper's repository. `make` fails unless every claim is proved. If one is refuted,
# report.html shows the counterexample.

# Every .toml file here is a statement file, but for these. A broken one must fail, so none is skipped by its looks.
NOT_STATEMENTS := pyproject.toml Cargo.toml Project.toml Manifest.toml lakefile.toml book.toml typst.toml \
	Tectonic.toml pixi.toml uv.toml ruff.toml hugo.toml netlify.toml rust-toolchain.toml
STATEMENTS := $(filter-out $(NOT_STATEMENTS),$(wildcard *.toml))

# It is always made afresh, since make cannot know which game files a statement reads. Proofs that still fit are
# only checked. An earlier report must not outlast a failure, and nor may the evidence of a deleted statement count.
.PHONY: report.html
report.html:
	@if grep -qs '^<meta name="generator" content="pairproof">' $@; then rm $@; fi
	@if grep -qs '^<testsuites name="pairproof">' results.xml; then rm results.xml; fi
	@test -n '$(STATEMENTS)' || { echo 'There is no statement file here, so nothing is proved.' >&2; exit 1; }
	@for folder in evidence/*/; do \
		! grep -qsE '^pairproof (statement|table) ' "$$folder/statement.txt" "$$folder/table.txt" || \
		test -e "$$(basename "$$folder").toml" || { \
			mkdir -p evidence/.pairproof-set-aside && \
			mv -v "$$folder" "$$(mktemp -d evidence/.pairproof-set-aside/deleted.XXXXXX)"; } || exit; \
	done
	pairproof prove $(STATEMENTS) -o evidence --junit results.xml || test $$? -eq 1
	pairproof report evidence -o $@ || test $$? -eq 1
	pairproof-check evidence -q
