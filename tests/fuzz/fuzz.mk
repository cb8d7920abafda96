# `make fuzz` runs each tests/fuzz/*_fuzz.c under libFuzzer, ASan and UBSan, starting from the
# example puzzles and tests/fuzz/seeds. `make fuzz-read` runs one. Findings go to $(BUILD)/fuzz.
FUZZ_SECONDS ?= 600
FUZZ_FLAGS = -O1 -g -fsanitize=fuzzer-no-link,address,undefined -fno-sanitize-recover=all

.PHONY: fuzz
fuzz: $(patsubst tests/fuzz/%_fuzz.c,fuzz-%,$(call find,tests/fuzz,*_fuzz.c))

fuzz-%: tests/fuzz/%_fuzz.c
	$(MAKE) BUILD=$(BUILD)/fuzz CC=clang CFLAGS='$(FUZZ_FLAGS)' WARNINGS= $(BUILD)/fuzz/libhence.a
	clang $(INCLUDES) $(FUZZ_FLAGS) -fsanitize=fuzzer -o $(BUILD)/fuzz/$* $< $(BUILD)/fuzz/libhence.a $(LIBS)
	mkdir -p $(BUILD)/fuzz/$*-corpus
	$(BUILD)/fuzz/$* -max_total_time=$(FUZZ_SECONDS) -max_len=4096 -timeout=5 \
	  -artifact_prefix=$(BUILD)/fuzz/ $(BUILD)/fuzz/$*-corpus puzzles tests/fuzz/seeds
