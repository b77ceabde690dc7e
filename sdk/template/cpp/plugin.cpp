#include "game.hpp"

PUZZLEBOX_EXPORT(lights::Game)
