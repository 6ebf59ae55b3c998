# Copy this folder into your paper's repository. `make` fails unless every claim is proved.

# Every .toml file here is a statement file, but for these. A broken one must fail, so none is skipped by its looks.
NOT_STATEMENTS := pyproject.toml Cargo.toml Project.toml Manifest.toml lakefile.toml book.toml typst.toml \
	Tectonic.toml pixi.toml uv.toml ruff.toml hugo.toml netlify.toml rust-toolchain.toml
STATEMENTS := $(filter-out $(NOT_STATEMENTS),$(wildcard *.toml))

# It is always made afresh: make cannot know which game files a statement reads, or that one has been deleted.
.PHONY: report.html
report.html:
	rm -rf evidence report.html results.xml
	@test -n '$(STATEMENTS)' || { echo 'There is no statement file here, so nothing is proved.' >&2; exit 1; }
	pairproof prove $(STATEMENTS) -o evidence --junit results.xml
	pairproof-check evidence --require-proved -q
	pairproof report evidence -o $@
