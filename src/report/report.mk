EMBEDDED_WEB = $(BUILD)/embedded/src/report/web
$(BUILD)/src/report/page/xhtml.o: $(EMBEDDED_WEB)/page.css.inc $(EMBEDDED_WEB)/page.js.inc
$(BUILD)/src/report/picture/picture.o: $(EMBEDDED_WEB)/picture.css.inc
