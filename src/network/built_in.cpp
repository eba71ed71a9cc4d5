#include "network/built_in.hpp"

#include "text/finding.hpp"

#ifdef __EMSCRIPTEN__
#include <emscripten/val.h>
#elif defined(SGFTALLY_NETWORK_FILE)
// The assembler puts the file among the program's constants, where it takes no memory until it is read.
// Its name is global, so that it is still found if link-time optimisation moves the code to another unit.
#define SGFTALLY_NETWORK_DATA ".globl sgftally_network\nsgftally_network:\n.incbin \"" SGFTALLY_NETWORK_FILE "\"\n"
#if defined(__APPLE__)
asm(".pushsection __TEXT,__const\n.private_extern sgftally_network\n" SGFTALLY_NETWORK_DATA ".popsection");
#elif defined(_WIN32)
asm(".section .rdata,\"dr\"\n" SGFTALLY_NETWORK_DATA ".text");  // this assembler has no stack of sections
#else
// In a section of its own it comes after the other constants, and does not spread them over more pages.
asm(".pushsection .sgftally_network,\"a\"\n.hidden sgftally_network\n" SGFTALLY_NETWORK_DATA ".popsection");
#endif
// NOLINTNEXTLINE(modernize-avoid-c-arrays): it is the assembler's
extern "C" const char kNetworkFile[] asm("sgftally_network");
#endif

namespace sgftally::network {
namespace {

#ifdef __EMSCRIPTEN__
/// A module's own data is copied at every start, so the host keeps the file until it is wanted. See web/host.d.ts.
emscripten::val network_of_host() { return emscripten::val::module_property("network"); }

bool has_file() { return !network_of_host().isUndefined(); }
std::string file_of_network() { return network_of_host()().as<std::string>(); }
#elif defined(SGFTALLY_NETWORK_FILE)
bool has_file() { return true; }
// NOLINTNEXTLINE(bugprone-string-constructor): it really is that long
std::string_view file_of_network() { return {kNetworkFile, SGFTALLY_NETWORK_BYTES}; }
#else
bool has_file() { return false; }
std::string_view file_of_network() { return {}; }
#endif

}  // namespace

bool is_built_in() { return has_file(); }

const Weights& built_in_weights() {
    if (!is_built_in()) throw Error(code::kNoNetwork, say("no-network", "{}", EnglishOnly{kHowToGetIt}));
    static const Weights weights(file_of_network());
    return weights;
}

}  // namespace sgftally::network
