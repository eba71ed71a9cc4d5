// Text that is transcoded before it is parsed: UTF-16, UTF-32, and what --encoding names that the grammars cannot read.
#pragma once

#include "text/encoding.hpp"
#include "text/source.hpp"

namespace sgftally {

/// The wide encoding that a byte-order mark or alternating NUL bytes give away, if any.
std::optional<Encoding> detect_wide_encoding(Source& source);

/// `wide` as UTF-8.
class TranscodedSource final : public Source {
public:
    TranscodedSource(Source& wide, const Encoding& encoding) : wide_(wide), transcoder_(encoding, "UTF-8") {}

private:
    std::size_t fetch(std::span<char> into) override;

    Source& wide_;
    Transcoder transcoder_;
    std::string undecoded_;
    std::string decoded_;
    std::size_t taken_ = 0;
};

}  // namespace sgftally
