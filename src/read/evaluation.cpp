#include "read/evaluation.hpp"

#include "go/notation.hpp"
#include "read/engine_reply.hpp"
#include "read/figures.hpp"
#include "read/katago_json.hpp"
#include "read/sgf_values.hpp"
#include "read/side_to_move.hpp"
#include "text/ascii.hpp"

#include <zlib.h>
#include <boost/beast/core/detail/base64.hpp>
#include <nlohmann/json.hpp>

#include <cmath>

namespace sgftally {
namespace {

/// Adds what is not known yet.
void add_figures(Evaluation& known, EngineFigure black_winrate, EngineFigure black_lead) {
    if (!known.black_winrate) known.black_winrate = as_percent(black_winrate);
    if (!known.black_lead) known.black_lead = as_points(black_lead);
}

/// The first number in a text that has a decimal point.
EngineFigure first_decimal(std::string_view text) {
    for (std::size_t begin = 0; (begin = text.find_first_of("-0123456789", begin)) != std::string_view::npos;) {
        const std::string_view word = text.substr(begin, text.find_first_not_of("0123456789.", begin + 1) - begin);
        if (contains(word.substr(0, word.size() - 1), "."))
            return to_number<double>(word.substr(0, word.find_last_not_of('.') + 1));
        begin += word.size();
    }
    return std::nullopt;
}

/// The words of a text, parted by anything but ASCII letters and digits.
std::vector<std::string> ascii_words(std::string text) {
    std::ranges::replace_if(text, [](char byte) { return !is_letter(byte) && !is_digit(byte); }, ' ');
    const std::vector<std::string_view> words = split(text, ' ');
    return {words.begin(), words.end()};
}

/// KaTrain's word before the score, and its names for Black and White, in each of its languages.
struct KatrainWords {
    std::string_view score;
    PerColor<std::string_view> colors;
};

constexpr std::array<KatrainWords, 11> kKatrainWords{{{"Score:", {"B", "W"}},
                                                      {"Score :", {"N", "B"}},
                                                      {"Skor:", {"S", "B"}},
                                                      {"Ergebnis:", {"S", "W"}},
                                                      {"Puntaje:", {"short color B", "short color W"}},
                                                      {"分数:", {"黑", "白"}},
                                                      {"分數:", {"黑", "白"}},
                                                      {"目差：", {"黒", "白"}},
                                                      {"예상 집 차이:", {"흑", "백"}},
                                                      {"Очки:", {"Ч", "Б"}},
                                                      {"Рахунок:", {"Ч", "Б"}}}};

/// Reads the lines from the score on. Only the score is known by its word, and the others by their order and form.
void read_katrain_lines(std::span<const std::string_view> lines, const KatrainWords& words, Size size,
                        Evaluation& known) {
    const std::string_view score = trim(lines.front().substr(words.score.size()));
    const std::size_t plus = score.find('+');
    const auto side_in = [&](std::string_view text) {
        const auto* const name =
            std::ranges::find_if(words.colors.values, [&](std::string_view one) { return trim(text).ends_with(one); });
        return static_cast<Color>(name - words.colors.values.data());
    };
    const EngineFigure lead = plus == std::string_view::npos ? std::nullopt : to_number<double>(score.substr(plus + 1));
    if (!lead || side_in(score.substr(0, plus)) == Color::none) return;
    add_figures(known, {}, lead_of_black(lead, side_in(score.substr(0, plus))));
    if (lines.size() < 2 || !contains(lines[1], "%")) return;
    if (const Color side = side_in(lines[1].substr(0, lines[1].find_first_of("%0123456789"))); side != Color::none)
        add_figures(known, winrate_of_black(first_decimal(lines[1]), side), {});
    for (const std::string_view line : lines.subspan(2).first(std::min<std::size_t>(lines.size() - 2, 2))) {
        if (contains(line, "%")) return;
        if (!contains(line, "+")) {
            if (!known.points_lost) known.points_lost = as_points(first_decimal(line));
            continue;
        }
        for (const std::string& word : ascii_words(std::string(line))) {
            if (!known.best_point) known.best_point = parse_engine_move(word, size);
        }
        return;
    }
}

/// A line such as `* Score lead: W 0.87`. `side` is the one that the comment speaks for, if the line names none.
void read_analyze_sgf_line(std::string_view line, Color side, Evaluation& known) {
    const std::size_t colon = line.find(": ");
    if (colon == std::string_view::npos) return;
    const std::string_view name = line.substr(0, colon);
    const std::string_view value = line.substr(colon + 2);
    if (value.starts_with("B ") || value.starts_with("W ")) side = value[0] == 'B' ? Color::black : Color::white;
    if (side == Color::none) return;
    const EngineFigure figure = first_decimal(value);
    if (name == "* Win rate") add_figures(known, winrate_of_black(figure, side), {});
    if (name == "* Score lead") add_figures(known, {}, lead_of_black(figure, side));
    if (name == "* Win rate loss" || name == "* Win rate drop") known.winrate_lost = as_points(figure);
    if (name == "* Score loss" || name == "* Score drop") known.points_lost = as_points(figure);
}

void read_comment(std::string_view comment, Size size, Evaluation& known) {
    // KataGo's own games: White's chances to win, to lose and to have no result, and White's lead.
    if (const std::vector<std::string_view> words = split(comment.substr(0, 80), ' ');
        words.size() > 4 && words[4].starts_with("v=")) {
        const EngineFigure loss = to_number<double>(words[1]);
        const EngineFigure neither = to_number<double>(words[2]);
        if (to_number<double>(words[0]) && loss && neither)
            add_figures(known, 100 * (*loss + (*neither / 2)),
                        lead_of_black(to_number<double>(words[3]), Color::white));
    }
    std::vector<std::string_view> lines = split(comment, '\n');
    std::ranges::transform(lines, lines.begin(), trim);
    Color side = Color::none;
    for (std::size_t i = 0; i < lines.size(); ++i) {
        if (lines[i] == "As Black:" || lines[i] == "As White:") side = lines[i][3] == 'B' ? Color::black : Color::white;
        if (lines[i].starts_with("* ")) read_analyze_sgf_line(lines[i], side, known);
        for (const KatrainWords& words : kKatrainWords) {
            if (lines[i].starts_with(words.score)) read_katrain_lines(std::span(lines).subspan(i), words, size, known);
        }
    }
}

/// Lizzie writes its numbers in the user's locale, which may have a decimal comma.
EngineFigure lizzie_number(std::string_view word) {
    std::string number(word);
    std::ranges::replace(number, ',', '.');
    return to_number<double>(number);
}

/// Reads Lizzie's `version percent playouts`, to which lizzieyzy adds a score; and then its line of next moves, each
/// like `move D4 visits 900 scoreMean 1.5 pv ...`. Returns the first of those, which is the best.
std::optional<Point> read_lizzie(std::string_view value, Color last_mover, Size size, Evaluation& known) {
    const std::vector<std::string_view> lines = split(value, '\n');
    const std::vector<std::string_view> head = split(trim(lines.front()), ' ');
    // A position that it has not looked at has no playouts, and a percentage that means nothing.
    if (head.size() < 3 || head[2] == "0") return std::nullopt;
    const std::string_view moves = lines.size() > 1 ? trim(lines[1]) : "";
    const std::vector<std::string_view> best = split(moves.substr(0, moves.find(" info")), ' ');
    const auto value_of = [&](std::string_view key) {
        const auto found = std::ranges::find(best, key);
        return best.end() - found > 1 ? found[1] : "";
    };
    const EngineFigure lead = lizzie_number(head.size() > 3 ? head[3] : value_of("scoreMean"));
    add_figures(known, winrate_of_black(lizzie_number(head[1]), last_mover), lead_of_black(lead, opponent(last_mover)));
    return parse_engine_move(value_of("move"), size);
}

/// Nothing if it is damaged, or would come to more than 4 MiB. KaTrain's largest have some hundred kB.
std::optional<std::string> unpack_base64_gzip(std::string_view value) {
    constexpr std::size_t kMostBytes = std::size_t{4} << 20U;
    const std::string text = without_blanks(value);
    std::vector<unsigned char> packed(text.size() + 3);
    packed.resize(boost::beast::detail::base64::decode(packed.data(), text.data(), text.size()).first);
    std::size_t size = 0;  // gzip ends with it
    for (std::size_t i = 1; i <= 4 && i <= packed.size(); ++i) size = size << 8U | packed[packed.size() - i];
    z_stream stream{};
    if (size > kMostBytes || inflateInit2(&stream, 16 + MAX_WBITS) != Z_OK) return std::nullopt;
    std::string plain(size, '\0');
    stream.next_in = packed.data();
    stream.avail_in = static_cast<unsigned>(packed.size());
    stream.next_out = reinterpret_cast<unsigned char*>(plain.data());
    stream.avail_out = static_cast<unsigned>(size);
    const int status = inflate(&stream, Z_FINISH);
    inflateEnd(&stream);
    return status == Z_STREAM_END ? std::optional(std::move(plain)) : std::nullopt;
}

/// Returns false if it cannot be read.
bool read_katrain_data(std::string_view value, Size size, Evaluation& known, std::optional<Point>& best_next) try {
    const nlohmann::json data = nlohmann::json::parse(unpack_base64_gzip(value).value_or(""));
    const nlohmann::json& root = data.at("root");
    if (root.is_null()) return true;  // it was saved before the engine had answered
    add_figures(known, 100 * root.at("winrate").get<double>(), root.at("scoreLead").get<double>());
    if (const nlohmann::json* const best = best_of(data.at("moves")))
        best_next = parse_engine_move(best->at("move").get<std::string>(), size);
    return true;
} catch (const nlohmann::json::exception&) {
    return false;
}

/// Who has moved at a node; without a move there, the opponent of the side that PL names or that moves next.
Color last_mover_at(const Record& record, std::uint32_t node) {
    if (record.nodes[node].move.exists()) return record.nodes[node].move.color;
    if (const Color stated = stated_side(record, node); stated != Color::none) return opponent(stated);
    const bool white_is_next = node + 1 < record.nodes.size() && record.nodes[node + 1].move.color == Color::white;
    return white_is_next ? Color::black : Color::white;
}

}  // namespace

bool is_evaluation_property(std::string_view name) {
    return is_one_of(name, "SBKV SBKS OGSC") || name == kBestPointProperty;
}

void Evaluations::reset(const Record& record, Findings& findings) {
    record_ = &record;
    findings_ = &findings;
    stored_.clear();
    last_moves_.clear();
}

const Evaluations::Stored& Evaluations::stored_in(std::uint32_t node) {
    const auto [entry, is_new] = stored_.try_emplace(node);
    Stored& known = entry->second;
    if (!is_new) return known;
    const Record& record = *record_;
    const auto value_of = [&](std::string_view name, int skipped = 0) -> std::optional<std::string> {
        for (const Property& property : record.properties_of(node)) {
            if (record.name(property) == name && skipped-- == 0) return unescape_sgf(record.value(property));
        }
        return std::nullopt;
    };
    const auto number_of = [&](std::string_view name) { return to_number<double>(trim(value_of(name).value_or(""))); };
    // Ogatak updates only OGSC, and leaves an older SBKS beside it.
    add_figures(known, number_of("SBKV"), number_of("OGSC"));
    add_figures(known, {}, number_of("SBKS"));
    if (const auto best = value_of(kBestPointProperty)) known.best_point = parse_move(*best, record.size);
    if (value_of("KT") && !read_katrain_data(value_of("KT", 2).value_or(""), record.size, known, known.best_next)) {
        const Node& at = record.nodes[node];
        findings_->add(code::kBadEvaluation, {at.move.exists() ? std::optional<std::size_t>(at.offset) : std::nullopt},
                       "KaTrain's analysis in KT is damaged, or larger than 4 MiB, so it is not read");
    }
    for (const std::string_view name : {"LZ", "LZOP"}) {
        const std::optional<Point> best =
            read_lizzie(value_of(name).value_or(""), last_mover_at(record, node), record.size, known);
        if (!known.best_next) known.best_next = best;
    }
    // A comment's best point gives way to one that the node before has in a property.
    if (const std::optional<std::string> comment = value_of("C")) read_comment(*comment, record.size, known);
    return known;
}

/// The start is the last node before the first move, or else the root.
const Evaluations::Stored& Evaluations::at_start(std::uint32_t node) {
    static const Stored nothing;
    if (record_->nodes[node].move.exists()) return nothing;
    const Stored& own = stored_in(node);
    const bool has_figures = own.black_winrate || own.black_lead;
    return has_figures || !record_->setup_of(node).empty() ? own : stored_in(0);
}

std::optional<std::uint32_t> Evaluations::last_move_up_to(std::uint32_t node) {
    if (record_->nodes[node].move.exists()) return node;
    // Any number of variations may follow a long run of comments, so each node's answer is kept.
    for (auto next = static_cast<std::uint32_t>(last_moves_.size()); next <= node; ++next) {
        const std::optional<std::uint32_t> parent = record_->parent_of(next);
        const std::optional<std::uint32_t> earlier = parent ? last_moves_[*parent] : std::nullopt;
        last_moves_.push_back(record_->nodes[next].move.exists() ? next : earlier);
    }
    return last_moves_[node];
}

bool Evaluations::has_any() {
    return std::ranges::any_of(record_->properties, [&](const Property& property) {
        if (is_one_of(record_->name(property), "B W")) return false;
        const Stored& stored = stored_in(property.node);
        return stored.black_winrate || stored.black_lead || stored.points_lost || stored.best_point;
    });
}

Evaluation Evaluations::of_row(std::uint32_t node, bool is_start) {
    if (is_start) return {at_start(node).black_winrate, at_start(node).black_lead};
    const Stored& own = stored_in(node);
    Evaluation row = own;
    const std::optional<std::uint32_t> parent = record_->parent_of(node);
    if (!parent) return row;
    const std::optional<std::uint32_t> last_move = last_move_up_to(*parent);
    const Stored& before = last_move ? stored_in(*last_move) : at_start(*parent);
    const Color mover = record_->nodes[node].move.color;
    if (row.black_winrate && before.black_winrate)
        row.winrate_lost = as_points(lead_of_black(*before.black_winrate - *row.black_winrate, mover));
    if (row.black_lead && before.black_lead)
        row.points_lost = as_points(lead_of_black(*before.black_lead - *row.black_lead, mover));
    const auto is_ours = [&](const Property& property) { return record_->name(property) == kBestPointProperty; };
    if (before.best_next && std::ranges::none_of(record_->properties_of(node), is_ours))
        row.best_point = before.best_next;
    return row;
}

}  // namespace sgftally
