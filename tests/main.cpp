#define BOOST_TEST_MODULE sgftally
#define BOOST_TEST_NO_MAIN
#include "support/needs.hpp"

int main(int argc, char** argv) {
    return sgftally::test::status_after_skips(boost::unit_test::unit_test_main(&init_unit_test, argc, argv));
}
