#pragma once

#include "engine/parcel.hpp"
#include "write/byte_sink.hpp"

#include <functional>

namespace sgftally {

/// Where one thread puts all that its games give. It packs parcels.
class Output final : public ByteSink {
public:
    /// `hand_on` may take the parcel's contents, and may leave used bytes in their place to be filled again.
    explicit Output(std::function<void(Parcel&)> hand_on) : hand_on_(std::move(hand_on)) {}

    /// Ends the current part, if there is one.
    void begin_part(std::string_view file, std::optional<std::uint64_t> game);
    Part& part() { return parcel_.parts.back(); }

    /// `size` is roughly its bytes.
    void add_value(std::any value, std::size_t size);
    void add_message(Message message);

    /// Hands on all that there is.
    void end_task(std::uint64_t input_bytes);

private:
    void flush() override;
    void add_weight(std::size_t size);
    void hand_on();

    std::function<void(Parcel&)> hand_on_;
    Parcel parcel_;
};

}  // namespace sgftally
