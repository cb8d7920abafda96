# Each puzzle under puzzles/ becomes an initialiser: its folder, then its bytes. The folders are
# prerequisites too, so that a puzzle that was removed goes.
SAMPLES := $(filter-out %.md,$(wildcard puzzles/*/*))

$(BUILD)/embedded/puzzles.inc: $(SAMPLES:%=$(BUILD)/embedded/%.inc) $(wildcard puzzles/*/)
	@mkdir -p $(@D)
	@for file in $(SAMPLES); do \
	  printf '{"%s", (const unsigned char[]){\n#include "%s.inc"\n0}},\n' \
	    "$$(basename "$$(dirname $$file)")" $$file; \
	done > $@

$(BUILD)/src/report/lessons/samples.o: $(BUILD)/embedded/puzzles.inc
