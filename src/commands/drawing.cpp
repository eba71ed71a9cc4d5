#include "commands/drawing.hpp"

#include "commands/output_format.hpp"
#include "draw/board.hpp"
#include "draw/diagram.hpp"

namespace sgftally {

void prepare_picture(Request& request) {
    Options& options = request.options;
    const char* const usual_format = options.output_dir && !options.ascii ? "svg" : "text";
    prepare_games(request, chosen_format(request, request.command->formats).value_or(usual_format));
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

Work draw_first_game(const Request& request, Sink& sink, std::function<std::string(CurrentGame&)> draw) {
    const auto first = std::make_shared<std::string>();
    const auto on_game = [&request, first, draw = std::move(draw)](CurrentGame& game, Output& out) {
        require_scope(game, request.replay.scope);
        const std::string picture = draw(game);
        out.in_order([first, picture] { *first = picture; }, picture.size());
        return true;
    };
    const bool tells_of_more = request.split == Request::Split::none && !request.options.quiet;
    return {.on_game = on_game,
            .is_full = [first] { return !first->empty(); },
            .on_end = [first, &sink](const Counts& /*counts*/) { sink.write(std::exchange(*first, {})); },
            .note_if_more =
                tells_of_more ? "only one game is drawn, from {}; --output-dir with --name draws them all" : ""};
}

Heading heading_of(CurrentGame& game) {
    Heading heading(game.file, game.number, game.line(), game.info());
    for (const std::string& text : {heading.details, heading.player[Color::black], heading.player[Color::white]})
        warn_if_garbled(game, text);
    return heading;
}

std::string draw_board(const Request& request, CurrentGame& game, const BoardContent& content) {
    const Options& options = request.options;
    Marks usual = Marks::liberties;
    if (content.figure) usual = Marks::none;
    if (content.score) usual = Marks::territory;
    const BoardView view{require_region(options.region, content.position.size, content.drawn_points()),
                         options.coords.value_or(game.format == kJudgeFormat.name ? Coords::judge : Coords::go),
                         options.marks.value_or(usual), options.explain};
    const BoardPicture board(heading_of(game), content, view);
    return request.screen ? board_as_text(board, *request.screen) : board_as_svg(board, options.mono);
}

}  // namespace sgftally
