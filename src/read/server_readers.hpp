#pragma once

#include "grammar/server_game.hpp"
#include "read/reading.hpp"

namespace sgftally {

void read_gib(Reading& reading);
void read_ngf(Reading& reading);
void read_ugf(Reading& reading);

Encoding gib_encoding(const Text& text, const grammar::ServerGame& game);
Encoding ngf_encoding(const Text& text, const grammar::ServerGame& game);
Encoding ugf_encoding(const Text& text, const grammar::ServerGame& game);

}  // namespace sgftally
