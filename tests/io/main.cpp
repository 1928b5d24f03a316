#include "core/services/application.h"
#include "tests/support/catch.h"
#include "tests/support/scratch.h"

#include <QCoreApplication>

int main(int argc, char** argv) {
    const ScratchHome home;
    const QCoreApplication application(argc, argv);
    orrery::setUpApplication();
    return runTests(argc, argv);
}
