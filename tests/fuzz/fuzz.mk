# `make fuzz` runs each tests/fuzz/*_fuzz.c under libFuzzer, ASan and UBSan, and `make fuzz-link`
# runs one. Findings, and the inputs that a later run goes on from, are kept in $(FUZZED).
FUZZ_SECONDS ?= 600
FUZZED = $(BUILD)/fuzz
# The end of an empty list is NULL + 0, which clang counts as a pointer overflow.
FUZZ_FLAGS = -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize=pointer-overflow \
  -fno-sanitize-recover=all

FUZZ_SEEDS = tests/fuzz/seeds/$*
fuzz-read fuzz-collection: FUZZ_SEEDS = tests/fuzz/seeds/text puzzles

.PHONY: fuzz fuzzed-library
fuzz: $(patsubst tests/fuzz/%_fuzz.c,fuzz-%,$(call find,tests/fuzz,*_fuzz.c))

fuzzed-library:
	$(MAKE) BUILD=$(FUZZED) CC=clang CFLAGS='$(FUZZ_FLAGS)' WARNINGS= $(FUZZED)/internal.a

fuzz-%: tests/fuzz/%_fuzz.c fuzzed-library
	clang $(INCLUDES) $(FUZZ_FLAGS) -fsanitize=fuzzer -o $(FUZZED)/$* $< $(FUZZED)/internal.a $(LIBS)
	mkdir -p $(FUZZED)/$*-corpus
	$(FUZZED)/$* -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=60 -malloc_limit_mb=256 \
	  -artifact_prefix=$(FUZZED)/$*- $(FUZZED)/$*-corpus $(FUZZ_SEEDS)
