/* The one cell of the primitive's scope is odd, or even. */
#pragma once

#include "core/model.h"

#define ODD_DIGITS ((Values)0xAAAA)
#define EVEN_DIGITS ((Values)0x15554)

typedef struct Parity {
  Primitive base;
  Values digits;
} Parity;

extern const PrimitiveKind parity_primitive;
