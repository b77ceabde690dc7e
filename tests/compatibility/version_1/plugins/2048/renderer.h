#ifndef EXAMPLE_2048_RENDERER_H
#define EXAMPLE_2048_RENDERER_H

#include <puzzlebox/abi.h>

extern const pb_renderer_table renderer_table;

#endif
