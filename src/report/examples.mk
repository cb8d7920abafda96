# `make reports` writes anew all that is committed but generated: reports/, the step that the README
# shows, and the list of techniques.
SHOWCASE := cave-sudoku/phistomefel cludoku/dragon classic/forcing-chains cave/passage

.PHONY: reports
reports: $(BUILD)/hence
	sh src/report/examples.sh $(BUILD)/hence $(foreach name,$(SHOWCASE),$(wildcard puzzles/$(name).*))
