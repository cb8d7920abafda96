/* The pages that teach. In a course they link to one another. */
#pragma once

#include "report/lessons/examples.h"
#include "report/story/parts.h"

/* Easiest first. With no family, all that there are. */
TechniqueList techniques_in(Arena *arena, const Family *family);
/* The name of a page of the course, in the format of this page. */
const char *course_link(Page *page, const char *name);

void page_techniques(Page *page, TechniqueList techniques, bool linked);
/* Each family with its techniques. */
void page_families(Page *page, LineKind heading, bool linked);
/* All of a lesson but its title. */
void page_lesson(Page *page, const Technique *technique, SampleList samples);
