#pragma once

#include "table/column.hpp"
#include "text/message.hpp"

namespace sgftally {

/// The rows of `check`. They may be about a file in which there is no game.
struct MessageRows : Rows {
    std::span<const Message> messages;
};

}  // namespace sgftally
