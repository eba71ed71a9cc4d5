#include "text/sentence.hpp"

namespace sgftally {

Failure::Failure(Sentence cause)
    : runtime_error(cause.text), sentence_(std::make_shared<const Sentence>(std::move(cause))) {}

Sentence sentence_of(const std::exception& error) {
    const auto* const failure = dynamic_cast<const Failure*>(&error);
    return failure == nullptr ? error.what() : failure->sentence();
}

}  // namespace sgftally
