#include "core/base/dates.h"
#include "core/formats/file_guard.h"
#include "core/services/application.h"
#include "ui/docks/plot_panel.h"
#include "ui/widgets/figure_files.h"
#include "ui/window/app_dialogs.h"
#include "ui/window/exports.h"
#include "ui/window/main_window.h"

#include <QApplication>
#include <QCommandLineParser>
#include <QScopeGuard>

#include <cstdio>

#include <span>

namespace orrery {
namespace {

void fail(const Error& error) {
    std::fprintf(stderr, "orrery: %s\n", error.what());
    QCoreApplication::exit(static_cast<int>(error.cause()));
}

/// Waits until the run has arrived and every map is drawn, then saves the pictures and exits.
void shootWhenReady(MainWindow& window, const QString& screenshot, const QString& picture, const QString& figure) {
    auto* tick = new QTimer(&window);
    QObject::connect(&window.document(), &Document::failed, &window,
                     [](const QString& message) { fail(Error(message.toStdString(), Error::Cause::runStopped)); });
    QObject::connect(tick, &QTimer::timeout, &window, [=, &window, calm = 0]() mutable {
        calm = window.document().playback().isSettled() && window.document().jobs().running().empty() ? calm + 1 : 0;
        if (calm < 5)
            return window.viewport().redraw();
        tick->stop();
        try {
            window.viewport().drawNow();
            if (!screenshot.isEmpty())
                saveImage(window.grab().toImage(), screenshot);
            if (!figure.isEmpty())
                saveFigures(window.plots().figures(), figure);
            if (picture.endsWith(u".svg", Qt::CaseInsensitive) || picture.endsWith(u".pdf", Qt::CaseInsensitive))
                window.viewport().exportVectors(picture, false);
            else if (!picture.isEmpty())
                saveImage(window.viewport().picture({1280, 720}), picture);
            QCoreApplication::exit(0);
        } catch (const Error& error) {
            fail(error);
        }
    });
    tick->start(100);
}

/// False, after a message, if a picture would replace a scenario or another picture.
bool outputsAreDistinct(const QCommandLineParser& parser) {
    std::vector<NamedFile> outputs, inputs;
    QStringList given = parser.optionNames();
    given.removeDuplicates();
    for (const QString& name : given)
        if (name == u"screenshot" || name == u"picture" || name == u"figure")
            outputs.push_back({name.toStdString(), parser.value(name).toStdString()});
    for (const QString& source : parser.positionalArguments())
        inputs.push_back({"", source.toStdString()});
    try {
        const FileGuard guard(outputs, inputs);
        return true;
    } catch (const Error& error) {
        fail(error);
        return false;
    }
}

} // namespace
} // namespace orrery

int main(int argc, char** argv) {
    using namespace orrery;
#ifdef Q_OS_LINUX
    for (const std::string_view argument : std::span(argv, argc))
        if (argument == "-h" || argument.starts_with("--help") || argument == "-v" || argument == "--version")
            qputenv("QT_QPA_PLATFORM", "offscreen"); // these need no display
#endif
    requestOpenGl();
    const QApplication application(argc, argv);
    setUpApplication();
    QApplication::setDesktopFileName("orrery");
    QCommandLineParser parser;
    parser.setApplicationDescription(Ui::tr("A workbench for gravity and cloth."));
    parser.addHelpOption();
    parser.addVersionOption();
    parser.addPositionalArgument("SCENARIO", Ui::tr("A scenario file, or the name of an example."), "[SCENARIO...]");
    parser.addOptions({{"until", Ui::tr("Run to this time or date."), "T"},
                       {"screenshot", Ui::tr("Save the whole window, and exit."), "F.png"},
                       {"picture", Ui::tr("Save the view alone, and exit."), "F.png"},
                       {"figure", Ui::tr("Save the scenario's plots as PDF, SVG, PNG or CSV, and exit."), "F.pdf"},
                       {"software", Ui::tr("Draw without OpenGL.")}});
    if (!parser.parse(QApplication::arguments())) {
        std::fprintf(stderr, "orrery: %s\n", qPrintable(parser.errorText()));
        return static_cast<int>(Error::Cause::badInput);
    }
    parser.process(application);
    if (!outputsAreDistinct(parser))
        return static_cast<int>(Error::Cause::badInput);

    applyTheme();
    const auto closeAll = qScopeGuard([] { qDeleteAll(MainWindow::all()); });
    MainWindow& window = *new MainWindow(parser.isSet("software") ? std::optional(Graphics::painter) : std::nullopt);
    window.setAttribute(Qt::WA_DeleteOnClose);
    window.show();
    const bool batch = parser.isSet("screenshot") || parser.isSet("picture") || parser.isSet("figure"),
               named = !parser.positionalArguments().isEmpty();
    if (!named && !batch && !parser.isSet("until")) {
        window.greet();
        return QApplication::exec();
    }
    window.files().open(
        parser.positionalArguments().value(0, "solar-system"),
        [&] {
            Document& document = window.document();
            if (parser.isSet("figure"))
                requireFigureEnding(parser.value("figure")); // before a run that may be long
            if (const Scenario& opened = document.settings(); batch) {
                document.playback().setPlaying(false); // a lesson may begin by playing, but this ends its seek too
                if (!opened.lesson.empty() && opened.lesson.front().seek && !opened.resume)
                    document.playback().seek(opened.lesson.front().time);
            }
            if (parser.isSet("until"))
                document.playback().seek(parseTime(parser.value("until").toStdString(), document.settings()));
            else if (!named)
                document.playback().seek(document.settings().timeAt(today()));
            else if (!batch && document.settings().lesson.empty())
                document.playback().setPlaying(true);
            if (batch)
                shootWhenReady(window, parser.value("screenshot"), parser.value("picture"), parser.value("figure"));
            else
                window.files().offerRecovery();
        },
        batch ? Jobs::Failure(fail) : Jobs::Failure());
    for (const QString& source : batch ? QStringList() : parser.positionalArguments().mid(1))
        window.openAnother().files().open(source);
    return QApplication::exec();
}
