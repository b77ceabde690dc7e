// All that differs between two builds of race.cpp, which is therefore compiled only once.

extern const bool is_stricter = STRICTER != 0;
