/* The primitive's scope holds different, consecutive digits in any order. It has no fields. */
#pragma once

#include "core/model.h"

extern const PrimitiveKind run_primitive;
