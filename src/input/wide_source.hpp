// UTF-16 and UTF-32, the only encodings that are transcoded before they are parsed.
#pragma once

#include "input/source.hpp"
#include "text/encoding.hpp"

namespace sgftally {

/// The wide encoding that a byte-order mark or alternating NUL bytes give away, if any.
std::optional<Encoding> detect_wide_encoding(Source& source);

/// `wide` as UTF-8.
class WideSource final : public Source {
public:
    WideSource(Source& wide, const Encoding& encoding) : wide_(wide), transcoder_(encoding.name, "UTF-8") {}

private:
    std::size_t fetch(std::span<char> into) override;

    Source& wide_;
    Transcoder transcoder_;
    std::string undecoded_;
    std::string decoded_;
    std::size_t taken_ = 0;
};

}  // namespace sgftally
