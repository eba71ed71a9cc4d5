#include "commands/pictures.hpp"

namespace sgftally {

void prepare_picture(Request& request) {
    Options& options = request.options;
    prepare_games(request, chosen_format(request, request.command->formats)
                               .value_or(options.output_dir && !options.ascii ? "svg" : "text"));
    request.needs |= needs::kGameInfo;
    if (request.selection.is_empty() && !request.name) {
        if (options.inputs.size() > 1 && !options.output_dir)
            throw UsageError(
                "{} draws one game; name one input, select a game, or use --output-dir for a picture of each",
                request.command->name);
        options.read.only_game = options.read.only_game.value_or(1);
    }
    prepare_screen(request);
}

void draw_first_game(const Request& request, Games& games, Sink& sink,
                     const std::function<std::string(CurrentGame&)>& draw) {
    std::string first;
    const auto on_game = [&](CurrentGame& game, Output& out) {
        require_scope(game, request.replay.scope);
        const std::string picture = draw(game);
        out.in_order([&first, picture] { first = picture; }, picture.size());
        return true;
    };
    const bool tells_of_more = request.split == Request::Split::none && !request.options.quiet;
    games.for_each({.on_game = on_game,
                    .is_full = [&] { return !first.empty(); },
                    .on_end = [&](const Counts& /*counts*/) { sink.write(std::exchange(first, {})); },
                    .note_if_more = tells_of_more
                                        ? "only one game is drawn, from {}; --output-dir with --name draws them all"
                                        : ""});
}

Heading heading_of(CurrentGame& game) {
    Heading heading(game.file, game.number, game.line(), game.info());
    for (const std::string& text : {heading.details, heading.player[Color::black], heading.player[Color::white]})
        warn_if_garbled(game, text);
    return heading;
}

}  // namespace sgftally
