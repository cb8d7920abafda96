# `make reports` writes anew all that is committed but generated: reports/, the step that the README
# shows, and the list of techniques.
SHOWCASE := cave-sudoku/phistomefel flaschenpost/driftwood masquerade/ballroom \
  dark-matter/nebula cludoku/dragon killer/ledger variants/thermo-whispers classic/colouring \
  nurikabe/lagoon

.PHONY: reports
reports: $(BUILD)/hence
	sh src/report/examples.sh $(BUILD)/hence $(foreach name,$(SHOWCASE),$(wildcard puzzles/$(name).*))
