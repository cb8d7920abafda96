#pragma once

#include "hence.h"

char *hence_plain_text(const HenceWalkthrough *walkthrough, HenceError *error);
