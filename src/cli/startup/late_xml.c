/* Loads libxml2 when the command first calls it, and not at start-up. Debian's build of it brings
 * ICU and libstdc++ along, which take longer to load than a classic takes to solve, and most runs
 * write no XML. The command's link fails if the library calls a function that is not listed here.
 */
#include "cli/cli.h"

#include <dlfcn.h>
#include <libxml/parser.h>
#include <libxml/xmlwriter.h>
#include <stdlib.h>

static void *find(const char *name) {
  void *library = dlopen(XML_SONAME, RTLD_LAZY), *function = library ? dlsym(library, name) : NULL;
  if (!function)
    exit(complain("%s", dlerror()));
  return function;
}

#define FORWARD(Result, name, parameters, ...)                                                     \
  Result name parameters {                                                                         \
    static _Thread_local __typeof__(name) *function;                                               \
    if (!function)                                                                                 \
      function = find(#name);                                                                      \
    return function(__VA_ARGS__);                                                                  \
  }

FORWARD(void, xmlInitParser, (void), )
FORWARD(xmlOutputBuffer *, xmlOutputBufferCreateIO,
        (xmlOutputWriteCallback iowrite, xmlOutputCloseCallback ioclose, void *ioctx,
         xmlCharEncodingHandler *encoder),
        iowrite, ioclose, ioctx, encoder)
FORWARD(int, xmlOutputBufferClose, (xmlOutputBufferPtr out), out)
FORWARD(xmlTextWriter *, xmlNewTextWriter, (xmlOutputBufferPtr out), out)
FORWARD(void, xmlFreeTextWriter, (xmlTextWriterPtr writer), writer)
FORWARD(int, xmlTextWriterEndDocument, (xmlTextWriterPtr writer), writer)
FORWARD(int, xmlTextWriterEndElement, (xmlTextWriterPtr writer), writer)
FORWARD(int, xmlTextWriterFullEndElement, (xmlTextWriterPtr writer), writer)
FORWARD(int, xmlTextWriterStartElement, (xmlTextWriterPtr writer, const xmlChar *name), writer,
        name)
FORWARD(int, xmlTextWriterWriteRaw, (xmlTextWriterPtr writer, const xmlChar *content), writer,
        content)
FORWARD(int, xmlTextWriterWriteString, (xmlTextWriterPtr writer, const xmlChar *content), writer,
        content)
FORWARD(int, xmlTextWriterWriteAttribute,
        (xmlTextWriterPtr writer, const xmlChar *name, const xmlChar *content), writer, name,
        content)
