# `make bench` times every command and output form. With PEER='COMMAND {}' it times only
# `rate --se --jobs 1` beside that command; {} stands for COLLECTION, by default a generated one.
export PEER COLLECTION

.PHONY: bench
bench: $(BUILD)/hence
	sh tests/bench/bench.sh "$(abspath $(BUILD))"
