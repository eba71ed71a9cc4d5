// What a message says, in a form that a page can translate: an id and values, beside the English.
#pragma once

#include <fmt/format.h>

#include <memory>
#include <stdexcept>
#include <string>
#include <string_view>
#include <vector>

namespace sgftally {

/// A message or a part of one. Plain text converts to it, and then has no id and no translation.
struct Sentence {  // NOLINT(misc-no-recursion): the code nests sentences a few deep, and no input adds to that
    Sentence() = default;
    Sentence(std::string english) : text(std::move(english)) {}
    Sentence(const char* english) : text(english) {}

    std::string_view id;           ///< the key of its translation, in one of the two web/*/causes.js
    std::string text;              ///< in English
    std::vector<Sentence> values;  ///< each has an id if it is words itself
};

/// An argument of `say` that a translation has no use for, such as a plural's ending or the name of an option.
struct EnglishOnly {
    std::string_view text;
};

namespace sentences {

inline void add_value(Sentence& sentence, const Sentence& value) { sentence.values.push_back(value); }
inline void add_value(Sentence& /*sentence*/, const EnglishOnly& /*value*/) {}
template <class Value>
void add_value(Sentence& sentence, const Value& value) {
    sentence.values.emplace_back(fmt::to_string(value));
}

}  // namespace sentences

/// Formats the English, and keeps the values for a translation. Write `id` as a literal, which a test looks for.
template <class... Values>
Sentence say(std::string_view id, fmt::format_string<const Values&...> english, const Values&... values) {
    Sentence sentence = fmt::format(english, values...);
    sentence.id = id;
    (sentences::add_value(sentence, values), ...);
    return sentence;
}

/// An exception whose cause is a sentence. `what()` is its English.
class Failure : public std::runtime_error {
public:
    explicit Failure(Sentence cause);

    [[nodiscard]] const Sentence& sentence() const { return *sentence_; }

private:
    std::shared_ptr<const Sentence> sentence_;  ///< shared, since copying an exception must not throw
};

/// The sentence of a `Failure`, and the plain `what()` of any other exception.
Sentence sentence_of(const std::exception& error);

}  // namespace sgftally

template <>
struct fmt::formatter<sgftally::Sentence> : fmt::formatter<std::string_view> {
    auto format(const sgftally::Sentence& sentence, fmt::format_context& context) const {
        return fmt::formatter<std::string_view>::format(sentence.text, context);
    }
};

template <>
struct fmt::formatter<sgftally::EnglishOnly> : fmt::formatter<std::string_view> {
    auto format(const sgftally::EnglishOnly& words, fmt::format_context& context) const {
        return fmt::formatter<std::string_view>::format(words.text, context);
    }
};
