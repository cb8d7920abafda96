/* Clues for the tests of lines and marks, as pieces of a puzzle file. */
#pragma once

#include "support/testing.h"

#define NINE(rules) "{'rules':[" rules "]}"
#define SIX(rules) "{'size':6,'rules':[" rules "]}"

#define LINE(type, cells) "{'type':'" type "','cells':[" cells "]}"
#define CLUE(type, cells, more) "{'type':'" type "','cells':[" cells "]," more "}"
#define CELL(type, cell) "{'type':'" type "','cell':'" cell "'}"

#define PAIR "'r2c3','r2c4'"
#define THREE "'r2c2','r2c3','r3c4'"
#define FOUR "'r1c2','r2c2','r2c3','r3c4'"
#define FIVE "'r2c1','r2c2','r2c3','r3c4','r4c4'"
#define LOOP "'r2c3','r2c4','r3c5','r4c4','r4c3','r3c2','r2c3'"
#define SQUARE "'r2c3','r2c4','r3c3','r3c4'"
#define ROW "'r2c6','r2c5','r2c4','r2c3','r2c2','r2c1'"
#define COLUMN "'r1c3','r2c3','r3c3','r4c3','r5c3','r6c3'"
