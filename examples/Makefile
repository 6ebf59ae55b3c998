# Copy this folder into your paper's repository. `make` fails unless every claim is proved.
STATEMENTS := $(wildcard *.toml)

report.html: $(STATEMENTS)
	pairproof prove $(STATEMENTS) -o evidence --junit results.xml
	pairproof-check evidence --require-proved --trust-encoder -q  # the formulas were encoded just now
	pairproof report evidence -o $@

.DELETE_ON_ERROR:
