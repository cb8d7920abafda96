BUILD ?= build
CFLAGS ?= -O2 -g
# CI sets WERROR=-Werror. A newer compiler's warnings must not stop a user's build.
WARNINGS = -Wall -Wextra -Wconversion $(WERROR)
LIBRARY_FLAGS = $(patsubst -I%,-isystem %,$(shell pkg-config --cflags libxml-2.0 libcjson))
INCLUDES := -std=c11 -D_XOPEN_SOURCE=700 -Isrc -Itechniques -Itests -I$(BUILD)/embedded $(LIBRARY_FLAGS)
# Only what hence.h declares is visible outside the library. Floating-point steps are not fused, so
# that the same input gives the same bytes on any processor.
CODE_FLAGS = -fPIC -fvisibility=hidden -ffp-contract=off
LIBS := $(shell pkg-config --libs libxml-2.0 libcjson) -lm -pthread

find = $(sort $(shell find $(1) -name '$(2)'))
objects = $(patsubst %.c,$(BUILD)/%.o,$(1))

COMMAND_SOURCES := $(call find,src/cli,*.c)
LIBRARY_SOURCES := $(filter-out $(COMMAND_SOURCES),$(call find,src techniques,*.c))
LIBRARY_OBJECTS := $(call objects,$(LIBRARY_SOURCES))
TEST_SOURCES := $(call find,tests/support,*.c) $(call find,tests,*_test.c)
ALL_C := $(call find,src techniques tests,*.[ch])

.PHONY: all walkthrough test check sanitize format lint clean
.DELETE_ON_ERROR:
all: $(BUILD)/hence

# A part with needs of its own (embedded files, a library, a target) states them beside its code.
include $(call find,src tests,*.mk)

# The library with its inner names still open, as the tests need it.
$(BUILD)/internal.a: $(LIBRARY_OBJECTS)
	rm -f $@ && $(AR) rcs $@ $^

$(BUILD)/hence: $(call objects,$(COMMAND_SOURCES)) $(BUILD)/internal.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(COMMAND_LIBS) $(filter-out $(LOADED_LATE),$(LIBS))

$(BUILD)/run-tests: $(call objects,$(TEST_SOURCES)) $(BUILD)/internal.a
	$(CC) $(CFLAGS) $(LDFLAGS) -o $@ $^ $(LIBS) $(shell pkg-config --libs check)

$(BUILD)/%.o: %.c Makefile
	@mkdir -p $(@D)
	$(CC) $(INCLUDES) $(CPPFLAGS) $(WARNINGS) $(CODE_FLAGS) $(CFLAGS) -MMD -MP -c -o $@ $<

# The bytes of any file as a C initialiser: `#include "src/report/style.css.inc"`.
$(BUILD)/embedded/%.inc: %
	@mkdir -p $(@D)
	od -An -v -tu1 $< | sed 's/[0-9][0-9]*/&,/g' > $@

walkthrough: $(BUILD)/hence
	$< solve puzzles/cave-sudoku/phistomefel.json -o $(BUILD)/cave-sudoku.xhtml
	@echo "Open $(BUILD)/cave-sudoku.xhtml in a browser."

test check: $(BUILD)/hence $(BUILD)/run-tests
	HENCE=$(BUILD)/hence $(BUILD)/run-tests

sanitize:
	$(MAKE) check BUILD=$(BUILD)/sanitized \
	  CFLAGS='-O1 -g -fsanitize=address,undefined -fno-sanitize-recover=all -Wno-format-truncation'

format:
	clang-format -i $(ALL_C)

lint: $(patsubst %,$(BUILD)/linted/%,$(filter %.c,$(ALL_C)))
	clang-format --dry-run -Werror $(ALL_C)
	shellcheck -x src/bootstrap $(wildcard .ci/run) $(call find,src tests,*.sh) $(call find,src,*.bash)

$(BUILD)/linted/%.c: %.c $(BUILD)/%.o .clang-tidy
	clang-tidy --quiet $< -- $(INCLUDES) $(CPPFLAGS)
	@mkdir -p $(@D) && touch $@

clean:
	rm -rf $(BUILD)

-include $(patsubst %.c,$(BUILD)/%.d,$(filter %.c,$(ALL_C)))
