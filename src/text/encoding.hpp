// Decoding, and telling encodings from very little text, since most records hold only two names and ranks.
#pragma once

#include "text/converter.hpp"
#include "text/sentence.hpp"

#include <cstdint>
#include <memory>
#include <optional>
#include <string>
#include <string_view>
#include <vector>

namespace sgftally {

struct Encoding {
    enum class Family : std::uint8_t {
        utf8,
        shift_jis,
        chinese,     ///< GBK and Big5: like Shift_JIS, they have second bytes that look like `\` and `]`
        shifting,    ///< ISO 2022, which is all ASCII bytes
        transcoded,  ///< such as UTF-16: the whole text must become UTF-8 before it can be parsed
        other,
    };

    std::string name = "UTF-8";  ///< iconv's
    Family family = Family::utf8;
    std::shared_ptr<const Sentence> doubt{};  ///< why it may be the wrong one, if it is a guess that needs a warning
};

/// The encoding that people mean by `label`, which is often wider than the one it names: GB2312 is read as GB18030.
std::optional<Encoding> find_encoding(std::string_view label);

struct Decoded {
    std::string text;  ///< UTF-8, with one U+FFFD for each character that cannot be read
    /// Where the first such U+FFFD stands, or npos. A last character that is cut off does not count: servers cut names.
    std::size_t damage = std::string::npos;
};

Decoded decode(std::string_view bytes, const Encoding& encoding);

inline std::string to_utf8(std::string_view bytes, const Encoding& encoding) { return decode(bytes, encoding).text; }

/// Converts text from one encoding to another, piece by piece.
class Transcoder {
public:
    Transcoder(Encoding from, const std::string& to);

    /// Whether the system knows both encodings.
    [[nodiscard]] bool usable() const { return converter_ != nullptr; }

    /// Appends to `out`, with one `replacement` for each character that cannot be converted. Returns how many bytes
    /// are left over because `bytes` ends inside a character. Unless this is the `last` piece, they start the next.
    std::size_t convert(std::string_view bytes, bool last, std::string& out, std::string_view replacement);

private:
    std::size_t least_size(std::string_view bytes);
    [[nodiscard]] std::size_t size_of_unreadable(std::string_view bytes) const;

    Encoding from_;
    Converter converter_;
    std::size_t unit_;  ///< the bytes of the shortest character
};

/// The encodings that `sample` may be in, likeliest first; never none. Values in it are separated by line breaks.
/// Text that is plainly UTF-8 is that alone. Otherwise a usable `declared` label holds. Otherwise valid UTF-8 is UTF-8,
/// and for the rest GB18030, Big5, CP932, CP949 and Latin-1 are scored; the one that `hint` labels gets a head start.
std::vector<Encoding> possible_encodings(std::string_view sample, std::string_view declared = {},
                                         std::string_view hint = {});

/// UTF-8 from bytes that come with nothing to say what they are, such as a file's name.
std::string decode_unlabelled(std::string_view bytes);

}  // namespace sgftally
