#include "draw/continuations_picture.hpp"
namespace sgftally {
std::string continuations_as_text(const ContinuationsPicture&, const Screen&) { return {}; }
std::string continuations_as_svg(const ContinuationsPicture&) { return {}; }
}  // namespace sgftally
