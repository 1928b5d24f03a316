#include "tests/sky/skies.h"

int main(int argc, char** argv) {
    const orrery::ScratchFolder cache;
    setenv("XDG_CACHE_HOME", cache.path.c_str(), 1); // NOLINT(concurrency-mt-unsafe)
    return runTests(argc, argv);
}
