# These need Node.js, and the first one Chromium: on the PATH, or named by CHROMIUM.
NODE_TOOLS := $(abspath $(BUILD))/node/node_modules
SCRIPTS := $(wildcard src/report/web/*.js tests/browser/*.js)
PRETTIER := $(NODE_TOOLS)/.bin/prettier --print-width 100 --log-level warn

.PHONY: check-browser lint-web format-web

check-browser: $(BUILD)/hence $(NODE_TOOLS)
	HENCE=$(BUILD)/hence NODE_PATH=$(NODE_TOOLS) node --test tests/browser/report.test.js

lint-web: $(NODE_TOOLS)
	NODE_PATH=$(NODE_TOOLS) $(NODE_TOOLS)/.bin/eslint --config tests/browser/eslint.config.js $(SCRIPTS)
	$(NODE_TOOLS)/.bin/tsc --allowJs --checkJs --noEmit --strict --skipLibCheck --target es2022 \
	  --module commonjs --baseUrl $(NODE_TOOLS) --typeRoots $(NODE_TOOLS)/@types --types node \
	  $(filter-out %.config.js,$(SCRIPTS))
	$(PRETTIER) --check $(SCRIPTS) src/report/web/*.css

format-web: $(NODE_TOOLS)
	$(PRETTIER) --write $(SCRIPTS) src/report/web/*.css

$(NODE_TOOLS): tests/browser/package.json
	mkdir -p $(@D) && cp $< $(@D)
	npm install --prefix $(@D) --ignore-scripts --no-audit --no-fund --no-package-lock
	touch $@
