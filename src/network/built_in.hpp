// The network that is compiled into the program.
#pragma once

#include "network/weights.hpp"

#include <string_view>

namespace sgftally::network {

inline constexpr std::string_view kName = "g170e-b10c128";
#ifdef __EMSCRIPTEN__
inline constexpr std::string_view kHowToGetIt =
    "this sgftally has not been given its network. Keep network.bin.gz, from the same zip, beside sgftally.mjs";
#else
/// For a build that could not get the network.
inline constexpr std::string_view kHowToGetIt =
    "this sgftally was built without its network. Build it again with a connection to the internet, or name the "
    "network's file with -DSGFTALLY_NETWORK=FILE; install.md says where to get it";
#endif

bool is_built_in();

/// They are unpacked by the first call, which takes a moment. Throws `Error` unless the network `is_built_in`.
const Weights& built_in_weights();

}  // namespace sgftally::network
