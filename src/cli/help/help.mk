$(BUILD)/src/cli/help/completion.o: $(BUILD)/embedded/src/cli/help/completion.bash.inc
