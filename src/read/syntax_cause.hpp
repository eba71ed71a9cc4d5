// A grammar's error as a sentence, which the grammars themselves do not know.
#pragma once

#include "grammar/syntax_error.hpp"
#include "text/sentence.hpp"

namespace sgftally {

inline Sentence cause_of(const grammar::SyntaxError& error) {
    Sentence cause = error.what();
    cause.id = error.id();
    cause.values.assign(error.values().begin(), error.values().end());
    return cause;
}

}  // namespace sgftally
