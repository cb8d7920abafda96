/* The notes of a forcing chain, which chains/forcing.c finds and chains/replay.c tells. */
#pragma once

#include "chains/net.h"

typedef enum Split {
  SPLIT_NONE,      /* `source` is a literal that leads to a clash */
  SPLIT_CANDIDATE, /* `source` is a literal, taken both ways */
  SPLIT_UNIT,      /* `source` is a unit, each of whose members is taken as true */
} Split;

typedef struct Forcing {
  Split split;
  int source;
  Literal target;
  int statements;
} Forcing;

void explain_forcing(Why *why);
