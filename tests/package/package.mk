# Builds and installs Hence twice more, from its tarball and from a clone, so it is not in `make test`.
.PHONY: check-package
check-package: dist
	+sh tests/package/check.sh "$(abspath $(TARBALL))"
