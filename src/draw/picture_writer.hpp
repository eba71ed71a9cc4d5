#pragma once

#include "draw/text_pictures.hpp"
#include "write/game_writer.hpp"

namespace sgftally {

struct PictureOptions {
    enum class Subject : std::uint8_t { board, chart };

    Subject subject = Subject::board;
    ReplayOptions replay{};
    std::optional<Screen> screen{};  ///< else SVG
    std::optional<Coords> coords{};  ///< else those of the input's format
    bool explain = false;
};

/// Draws the first game that it is given.
class PictureWriter final : public GameWriter {
public:
    explicit PictureWriter(const PictureOptions& options) : options_(options) {}

    [[nodiscard]] TextNeed text_need() const override { return TextNeed::game_info; }
    void write(const Game& game, Output& out) override;

    [[nodiscard]] bool gathers() const override { return true; }
    [[nodiscard]] bool wants_more() const override { return picture_.empty(); }
    void finish(Output& out) override { out.bytes().append(picture_); }

private:
    PictureOptions options_;
    std::string picture_;
};

}  // namespace sgftally
