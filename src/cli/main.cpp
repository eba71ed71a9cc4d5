#include "cli/program.hpp"

int main(int count, char** words) { return sgftally::run_program({words + 1, words + count}); }
