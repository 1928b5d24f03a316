#include "tests/sky/skies.h"

int main(int argc, char** argv) {
    const orrery::ScratchFolder cache;
    std::string setting = "XDG_CACHE_HOME=" + cache.path.string();
    putenv(setting.data()); // NOLINT(concurrency-mt-unsafe): Windows has no setenv
    return runTests(argc, argv);
}
