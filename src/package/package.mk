# The libraries and the files that go with them; `make install`, `make uninstall` and `make dist`.
PREFIX ?= /usr/local
BINDIR ?= $(PREFIX)/bin
LIBDIR ?= $(PREFIX)/lib
INCLUDEDIR ?= $(PREFIX)/include
DATADIR ?= $(PREFIX)/share
OBJCOPY ?= objcopy
LDCONFIG ?= ldconfig

VERSION := $(shell sed -n 's/.*define HENCE_VERSION "\(.*\)"/\1/p' src/hence.h)
SONAME := libhence.so.$(firstword $(subst ., ,$(VERSION)))
SHARED := libhence.so.$(VERSION)
TARBALL := $(BUILD)/hence-$(VERSION).tar.gz
DOCUMENTS := $(wildcard README.md CHANGELOG.md LICENSE docs reports)

.PHONY: install uninstall dist
all: $(BUILD)/libhence.a $(BUILD)/$(SHARED) $(BUILD)/hence.1 $(BUILD)/hence.bash

# An archive's hidden names still clash with a program's own, unless it is one object in which they
# are local.
$(BUILD)/libhence.a: $(LIBRARY_OBJECTS)
	$(CC) $(CFLAGS) -r -nostdlib -o $(BUILD)/libhence.o $^
	$(OBJCOPY) --localize-hidden $(BUILD)/libhence.o
	rm -f $@ && $(AR) rcs $@ $(BUILD)/libhence.o

$(BUILD)/$(SHARED): $(LIBRARY_OBJECTS)
	$(CC) $(CFLAGS) $(LDFLAGS) -shared -Wl,-soname,$(SONAME) -o $@ $^ $(LIBS)

$(BUILD)/hence.1: $(BUILD)/hence
	$< help --man > $@

$(BUILD)/hence.bash: $(BUILD)/hence
	$< help --completion > $@

BIN = "$(DESTDIR)$(BINDIR)"
LIB = "$(DESTDIR)$(LIBDIR)"
HEADERS = "$(DESTDIR)$(INCLUDEDIR)"
DATA = "$(DESTDIR)$(DATADIR)"
install_tree = find $(1) -type f -exec install -D -m 644 {} $(2)/{} \;
# The loader finds a library in /usr/local/lib only through its cache.
refresh_loader = if [ -z "$(DESTDIR)" ] && [ "$$(id -u)" = 0 ]; then $(LDCONFIG); fi

install: all
	install -D -m 755 $(BUILD)/hence $(BIN)/hence
	install -D -m 644 src/hence.h $(HEADERS)/hence.h
	install -D -m 644 -t $(LIB) $(BUILD)/libhence.a $(BUILD)/$(SHARED)
	ln -sf $(SHARED) $(LIB)/$(SONAME)
	ln -sf $(SONAME) $(LIB)/libhence.so
	sed -e 's|@LIBDIR@|$(LIBDIR)|; s|@INCLUDEDIR@|$(INCLUDEDIR)|; s|@VERSION@|$(VERSION)|' \
	  -e '/dir=/s/ /\\ /g' src/package/hence.pc.in | \
	  install -D -m 644 /dev/stdin $(LIB)/pkgconfig/hence.pc
	install -D -m 644 $(BUILD)/hence.1 $(DATA)/man/man1/hence.1
	install -D -m 644 $(BUILD)/hence.bash $(DATA)/bash-completion/completions/hence
	install -D -m 644 docs/puzzle.schema.json $(DATA)/hence/puzzle.schema.json
	$(call install_tree,puzzles,$(DATA)/hence)
	$(call install_tree,$(DOCUMENTS),$(DATA)/doc/hence)
	$(refresh_loader)

uninstall:
	rm -f $(BIN)/hence $(HEADERS)/hence.h $(LIB)/pkgconfig/hence.pc \
	  $(addprefix $(LIB)/,libhence.a libhence.so $(SONAME) $(SHARED)) \
	  $(DATA)/man/man1/hence.1 $(DATA)/bash-completion/completions/hence
	rm -rf $(DATA)/hence $(DATA)/doc/hence
	$(refresh_loader)

dist:
	@mkdir -p $(BUILD)
	tar --create --gzip --file $(TARBALL) --sort=name --owner=0 --group=0 --numeric-owner \
	  --exclude-backups --transform 's|^|hence-$(VERSION)/|' \
	  Makefile .clang-format .clang-tidy $(DOCUMENTS) src techniques puzzles tests
	@echo $(TARBALL)
