EMBEDDED_WEB = $(BUILD)/embedded/src/report/web
$(BUILD)/src/report/page/xhtml.o: $(patsubst %,$(EMBEDDED_WEB)/%.inc,page.css dark.css player.css print.css page.js)
$(BUILD)/src/report/picture/picture.o: $(EMBEDDED_WEB)/picture.css.inc
