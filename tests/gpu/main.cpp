#include "tests/support/catch.h"

int main(int argc, char** argv) {
    return runTests(argc, argv);
}
