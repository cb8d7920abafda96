# The command loads libxml2 on first use (late_xml.c), by the name that the linker would record.
# `make XML_SONAME=` links it in the usual way.
XML_SONAME := $(shell objdump -p "$$(pkg-config --variable=libdir libxml-2.0)/libxml2.so" \
  2>/dev/null | sed -n 's/^ *SONAME *//p')
ifeq ($(XML_SONAME),)
COMMAND_SOURCES := $(filter-out src/cli/startup/%,$(COMMAND_SOURCES))
ALL_C := $(filter-out src/cli/startup/%,$(ALL_C))
else
LOADED_LATE := -lxml2
COMMAND_LIBS += -ldl
$(BUILD)/src/cli/startup/late_xml.o $(BUILD)/linted/src/cli/startup/late_xml.c: \
  private INCLUDES += -DXML_SONAME='"$(XML_SONAME)"'
endif
