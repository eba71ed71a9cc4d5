// Encodings, by way of iconv.
#pragma once

#include <cstdint>
#include <optional>
#include <string>
#include <string_view>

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
    std::string doubt{};  ///< why it may be the wrong one, if it is a guess that should be told
};

/// The encoding that people mean by `label`, which is often wider than the one it names: GB2312 is read as GB18030.
std::optional<Encoding> find_encoding(std::string_view label);

/// Bytes that make no character become U+FFFD.
std::string to_utf8(std::string_view bytes, const Encoding& encoding);

class Transcoder {
public:
    Transcoder(const std::string& from, const std::string& to);
    Transcoder(const Transcoder&) = delete;
    Transcoder& operator=(const Transcoder&) = delete;
    ~Transcoder();

    /// Whether iconv knows both encodings.
    [[nodiscard]] bool usable() const;

    /// Appends to `out`, with `replacement` for what cannot be converted. Unless `bytes` is the last piece,
    /// a character that it cuts off is left over, and the size of what is left is returned.
    std::size_t convert(std::string_view bytes, bool last, std::string& out, std::string_view replacement);

private:
    void* handle_;
    std::size_t unit_;
};

}  // namespace sgftally
