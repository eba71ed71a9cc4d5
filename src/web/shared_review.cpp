// One game's review, shared out among workers that have no memory in common. The worker with the collection asks the
// questions, and the others evaluate them. Both travel as bytes, between copies of this same program.
#include "commands/evaluating.hpp"
#include "network/built_in.hpp"
#include "web/jobs.hpp"

#include <emscripten/bind.h>

#include <cstring>

namespace sgftally::web {
namespace {

using emscripten::val;

struct Question {
    std::size_t row = 0;
    network::Situation situation;
};

/// An answer starts with this. The policy and the ownership follow.
struct AnswerHead {
    double winrate = 0;
    double lead = 0;
    double blended_lead = 0;
    std::uint32_t row = 0;
    std::uint32_t points = 0;
};

template <class T>
void put(std::string& bytes, std::span<const T> values) {
    static_assert(std::is_trivially_copyable_v<T>);
    bytes.append(reinterpret_cast<const char*>(values.data()), values.size_bytes());
}

template <class T>
T take(std::string_view& bytes) {
    std::array<char, sizeof(T)> own{};
    bytes.copy(own.data(), own.size());
    bytes.remove_prefix(own.size());
    return std::bit_cast<T>(own);
}

std::vector<float> take_floats(std::string_view& bytes, std::size_t count) {
    std::vector<float> values(count);
    for (float& value : values) value = take<float>(bytes);
    return values;
}

/// A copy that JavaScript owns.
val array_of(const std::string& bytes) {
    return val::global("Uint8Array")
        .new_(emscripten::typed_memory_view(bytes.size(), reinterpret_cast<const std::uint8_t*>(bytes.data())));
}

val evaluate_questions(const std::string& bytes) {
    static network::Evaluator evaluator(network::built_in_weights());
    std::vector<std::size_t> rows;
    std::vector<network::Situation> situations;
    for (std::string_view rest = bytes; !rest.empty();) {
        const auto question = take<Question>(rest);
        rows.push_back(question.row);
        situations.push_back(question.situation);
    }
    const std::vector<network::Impression> impressions = evaluator.evaluate(situations);
    std::string answers;
    for (std::size_t i = 0; i < rows.size(); ++i) {
        const auto& [winrate, lead, blended_lead, policy, ownership] = impressions[i];
        const AnswerHead head{winrate, lead, blended_lead, rows[i], ownership.size()};
        put(answers, std::span(&head, 1));
        put(answers, std::span(policy));
        put(answers, std::span(ownership));
    }
    return array_of(answers);
}

network::TurnedGame game_at(std::uint32_t place) {
    struct Quiet final : Sink {
        void report(const Message& /*message*/) override {}
    } sink;
    const Request request = make_request(*find_command("analyze"), {}, {});
    std::optional<network::TurnedGame> turned;
    const auto keep = [&](CurrentGame& game, Output& /*out*/) {
        turned = game_to_review(game, request);
        return true;
    };
    collection().revisit(request, {keep}, {place}, sink)();
    return std::move(turned).value();  // NOLINT(bugprone-unchecked-optional-access): it throws, to the page
}

class SharedReview {
public:
    explicit SharedReview(std::uint32_t place) : SharedReview(game_at(place)) {}

    /// One batch for a worker. It is empty while all the rows of the round are out, and when the review is finished.
    val questions(std::size_t workers) {
        if (rows_left_ == 0) begin_round();
        // At the end of a round the batches get smaller, so that no worker stands idle.
        const std::size_t count =
            std::min({(rows_left_ + workers - 1) / workers, network::Evaluator::kBatch, ready_.size()});
        std::string bytes;
        for (std::size_t i = 0; i < count; ++i) {
            put(bytes, std::span<const Question>(&ready_.front(), 1));
            ready_.pop_front();
        }
        return array_of(bytes);
    }

    void answer(const std::string& bytes) {
        for (std::string_view rest = bytes; !rest.empty();) {
            const auto head = take<AnswerHead>(rest);
            network::Impression impression{head.winrate, head.lead, head.blended_lead, {}, {}};
            impression.policy = take_floats(rest, head.points + 1);
            impression.ownership = take_floats(rest, head.points);
            review_.answer(head.row, std::move(impression));
            ++answers_in_round_;
            ask(head.row);
        }
    }

    /// The rounds that are finished, and a guess at how much of this one is.
    [[nodiscard]] double rounds_done() const {
        constexpr std::size_t kUsualQuestionsOfSearch = 4;
        const std::size_t left = rows_left_ * (review_.is_glancing() ? 1 : kUsualQuestionsOfSearch);
        return rounds_ - (left == 0 ? 0 : static_cast<double>(left) / static_cast<double>(left + answers_in_round_));
    }

    [[nodiscard]] std::string figures() const {
        return review_json(analyses_of(is_finished_ ? review_.judgements() : review_.judgements_so_far())).dump();
    }

    /// For each row, whether it has had all the search that it can get.
    [[nodiscard]] val searched_rows() const {
        std::string flags(rows_, 0);
        for (std::size_t row = 0; row < rows_; ++row) flags[row] = review_.is_searched_through(row) ? 1 : 0;
        return array_of(flags);
    }

private:
    explicit SharedReview(network::TurnedGame game)
        : rows_(game.situations.size()), review_(std::move(game), std::nullopt) {}

    /// After the first round of search, the largest mistakes are settled before all else, since the user waits for
    /// them.
    std::vector<std::size_t> next_rows() {
        constexpr std::size_t kFirstMoves = 12;  // the page lists ten, and a few will prove harmless
        if (!review_.is_glancing() && !has_looked_ahead_) {
            has_looked_ahead_ = true;
            std::vector<std::size_t> rows = review_.look_ahead(kFirstMoves);
            if (!rows.empty()) return rows;
        }
        return review_.next_round();
    }

    /// A round may need no question at all, where its searches are done already or the game has played all they try.
    void begin_round() {
        while (rows_left_ == 0 && !is_finished_) {
            const std::vector<std::size_t> rows = next_rows();
            is_finished_ = rows.empty();
            ++rounds_;
            rows_left_ = rows.size();
            answers_in_round_ = 0;
            for (const std::size_t row : rows) ask(row);
        }
    }

    void ask(std::size_t row) {
        if (const std::optional<network::Situation> situation = review_.question(row)) {
            ready_.push_back({row, *situation});
        } else {
            --rows_left_;
        }
    }

    std::size_t rows_;
    network::GameReview review_;
    std::deque<Question> ready_;
    std::size_t rows_left_ = 0;  ///< of this round, that are ready or out
    std::size_t answers_in_round_ = 0;
    int rounds_ = 0;  ///< that have begun
    bool has_looked_ahead_ = false;
    bool is_finished_ = false;
};

}  // namespace

EMSCRIPTEN_BINDINGS(shared_review) {  // NOLINT: the names and the casts are the macro's
    emscripten::class_<SharedReview>("SharedReview")
        .constructor<std::uint32_t>()
        .function("questions", &SharedReview::questions)
        .function("answer", &SharedReview::answer)
        .function("roundsDone", &SharedReview::rounds_done)
        .function("searchedRows", &SharedReview::searched_rows)
        .function("figures", &SharedReview::figures);
    emscripten::function("evaluateQuestions", evaluate_questions);
}

}  // namespace sgftally::web
