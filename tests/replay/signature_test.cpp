#include "support/in_process.hpp"

#include <boost/test/unit_test.hpp>

namespace sgftally::test {
BOOST_AUTO_TEST_SUITE(signature_test)

/// Users store signatures. If this fails, the code is wrong, not the test.
BOOST_AUTO_TEST_CASE(the_vectors_of_the_docs) {
    BOOST_TEST(rows("summary -c signature", "(;)") == "e525edda5074d2ca");
    BOOST_TEST(rows("summary -c signature", "(;B[pd];W[dp])") == "f25a7dc959712bcd");
    BOOST_TEST(rows("summary -c signature", "(;B[pd];W[];B[cq];W[];B[])") == "c6da92b96859d299");
    BOOST_TEST(rows("summary -c signature", "(;SZ[9:13]AB[gc][cc]AW[ek];W[ab])") == "50e1f7d9e5c3351f");
    BOOST_TEST(rows("summary -c signature", "(;SZ[52];B[Aa];W[zZ];B[bb];W[cb];B[Yc];W[dd])") == "2d702a35ced4c1a6");
}

BOOST_AUTO_TEST_CASE(text_and_trailing_passes_do_not_count) {
    const auto of = [](std::string_view game) { return rows("summary -c signature", game); };
    BOOST_TEST(of("(;PB[a]KM[5];B[dd]C[hi](;W[pp];B[];W[tt])(;W[aa]))") == of("(;B[pd];W[dp])"));
    BOOST_TEST(of("(;HA[2];W[jj])") == of("(;AB[dd][pp];W[jj])"));
    BOOST_TEST(of("(;W[pd];B[dp])") != of("(;B[pd];W[dp])"));
    BOOST_TEST(of("(;SZ[21];B[pd];W[dp])") != of("(;B[pd];W[dp])"));
}

BOOST_AUTO_TEST_SUITE_END()
}  // namespace sgftally::test
