#include "core/services/application.h"
#include "tests/support/catch.h"
#include "tests/support/scratch.h"
#include "ui/viewport/viewport.h"

#include <QApplication>

int main(int argc, char** argv) {
    const ScratchHome home;
    orrery::requestOpenGl();
    QApplication::setAttribute(Qt::AA_DontUseNativeDialogs);
    const QApplication application(argc, argv);
    orrery::setUpApplication();
    return runTests(argc, argv);
}
