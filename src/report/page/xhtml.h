#pragma once

#include "report/page/page.h"

/* The writer of an XHTML page, for what no other format has; NULL for any other page. */
Markup *page_markup(const Page *page);
