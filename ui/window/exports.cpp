#include "ui/window/exports.h"

#include "core/formats/exports.h"
#include "ui/widgets/property_form.h"
#include "ui/window/recording.h"

#include <QBuffer>
#include <QCheckBox>
#include <QFileInfo>
#include <QImageWriter>

namespace orrery {
namespace {

struct ExportOptions {
    int width = 1920, height = 1080, frames = 120;
    double interval = 0, seconds = 10;
    bool white = true, date = false;
};

const std::vector<Property<ExportOptions>>& exportProperties() {
    static const auto properties = [] {
        const auto text = [](const QString& words) { return words.toStdString(); };
        PropertyList<ExportOptions> list;
        list.add("width", &ExportOptions::width, text(Ui::tr("Width")), text(Ui::tr("In pixels."))).within(16, 16384);
        list.add("height", &ExportOptions::height, text(Ui::tr("Height")), text(Ui::tr("In pixels.")))
            .within(16, 16384);
        list.add("frames", &ExportOptions::frames, text(Ui::tr("Frames")), text(Ui::tr("How many pictures to save.")))
            .within(1, 100'000);
        list.add("interval", &ExportOptions::interval, text(Ui::tr("Interval")),
                 text(Ui::tr("The simulated time between samples.")))
            .measured(dimension::time)
            .within(1e-60);
        list.add("seconds", &ExportOptions::seconds, text(Ui::tr("Length (s)")),
                 text(Ui::tr("How long the video plays.")))
            .within(0.1, 3600);
        list.add("pace", &ExportOptions::interval, text(Ui::tr("Playback speed")),
                 text(Ui::tr("The simulated time in a second of video.")))
            .measured(dimension::time)
            .within(1e-60);
        list.add("white", &ExportOptions::white, text(Ui::tr("On white")),
                 text(Ui::tr("For paper. Otherwise it is on black.")));
        list.add("date", &ExportOptions::date, text(Ui::tr("With the date")),
                 text(Ui::tr("Writes the date or time on every frame.")));
        return list.finish();
    }();
    return properties;
}

void askOptions(QWidget* parent, const QString& title, const Units& units, ExportOptions defaults,
                const std::vector<std::string>& keys, const QStringList& endings,
                const std::function<void(const ExportOptions&, const QString&)>& save) {
    const auto options = std::make_shared<ExportOptions>(defaults);
    auto* form = new PropertyForm([holder = inUnits({}, units)]() -> const Scenario& { return holder; });
    form->addAll(options, exportProperties(), keys);
    form->refresh();
    form->setMinimumWidth(320);
    openDialog(parent, title, form, [=] {
        if (const QString path = askSavePath(form, title, endings); !path.isEmpty())
            save(*options, path);
    });
}

void writeInBackground(Document& document, QWidget* parent, const QString& path,
                       const std::function<void(OutputFile&, const Progress&)>& write) {
    if (path.isEmpty())
        return;
    document.jobs().run(
        Ui::tr("Saving"), parent,
        [=](const Progress& progress) {
            OutputFile file(path.toStdString());
            write(file, progress);
            file.commit();
            return true;
        },
        [&document, path](bool) { emit document.notice(Ui::tr("Saved %1.").arg(path)); });
}

auto imageSaver(const QImage& image, const QString& path) {
    return [=](const Progress&) {
        saveImage(image, path);
        return true;
    };
}

} // namespace

void saveImage(const QImage& image, const QString& path) {
    const QByteArray ending = QFileInfo(path).suffix().toLower().toUtf8(), format = ending.isEmpty() ? "png" : ending;
    if (!QImageWriter::supportedImageFormats().contains(format))
        throw Error(Ui::tr("Nothing was saved: this cannot be written as “%1”. Choose one of the endings %2.")
                        .arg(QFileInfo(path).fileName(), "png, jpg")
                        .toStdString());
    QBuffer bytes;
    if (!image.save(&bytes, format.constData(), format.startsWith("jp") ? 88 : -1))
        throw Error(Core::tr("There is not enough memory."), Error::Cause::outside);
    writeFile(path.toStdString(), bytes.data().toStdString());
}

void exportBodies(Document& document, QWidget* parent) {
    const QString path =
        askSavePath(parent, Ui::tr("Export the bodies"), {"csv"}); // an edit is in the snapshot by then
    writeInBackground(document, parent, path, [snapshot = document.snapshot()](OutputFile& file, const Progress&) {
        file.write(bodiesTable(*snapshot));
    });
}

void exportClothMesh(Document& document, QWidget* parent) {
    if (!document.snapshot()->cloth)
        return;
    writeInBackground(
        document, parent, askSavePath(parent, Ui::tr("Export the cloth"), {"obj"}),
        [snapshot = document.snapshot()](OutputFile& file, const Progress&) { writeClothMesh(file, *snapshot); });
}

void exportTrajectories(Document& document, QWidget* parent) {
    const Scenario base = document.settings();
    const double span = document.snapshot()->time - base.time;
    if (span == 0)
        throw Error(
            Ui::tr("Run the scenario first. A trajectory goes from its start, or its last edit, to the present.")
                .toStdString());
    askOptions(parent, Ui::tr("Export the trajectories"), base.units, {.interval = std::abs(span) / 1000}, {"interval"},
               {"csv"}, [=, &document](const ExportOptions& options, const QString& path) {
                   writeInBackground(document, parent, path, [=](OutputFile& file, const Progress& progress) {
                       Run run(base);
                       writeTrajectoryHeader(file, &base.units);
                       runSampled(
                           run, base.time + span, options.interval,
                           [&](const Snapshot& sample) { writeTrajectoryRows(file, sample); },
                           [&](double time) {
                               reportProgress(progress, (time - base.time) / span);
                               return true;
                           },
                           base.time);
                   });
               });
}

void exportPicture(Document& document, Viewport& viewport) {
    askOptions(&viewport, Ui::tr("Save a picture"), {}, {}, {"width", "height"}, {"png", "jpg"},
               [&](const ExportOptions& options, const QString& path) {
                   document.jobs().run(
                       Ui::tr("Saving"), &viewport, imageSaver(viewport.picture({options.width, options.height}), path),
                       [&document, path](bool) { emit document.notice(Ui::tr("Saved %1.").arg(path)); });
               });
}

void exportVectors(Viewport& viewport) {
    askOptions(&viewport, Ui::tr("Export the view as vectors"), {}, {}, {"white"}, {"svg", "pdf"},
               [&viewport](const ExportOptions& options, const QString& path) {
                   viewport.exportVectors(path, options.white);
               });
}

void exportFrames(Document& document, Viewport& viewport) {
    askOptions(&viewport, Ui::tr("Record frames"), document.settings().units,
               {.interval = document.view().speed / Recording::framesPerSecond, .date = document.view().date},
               {"width", "height", "frames", "interval", "date"}, {"png"},
               [&](const ExportOptions& options, const QString& path) {
                   document.changeView([&](ViewSettings& view) { view.date = options.date; });
                   recordFrames(document, viewport, QFileInfo(path).path() + u'/' + QFileInfo(path).completeBaseName(),
                                {{options.width, options.height}, options.interval, options.frames});
               });
}

void exportVideo(Document& document, Viewport& viewport) {
    askOptions(&viewport, Ui::tr("Record a video"), document.settings().units,
               {.width = 1280, .height = 720, .interval = document.view().speed, .date = document.view().date},
               {"width", "height", "seconds", "pace", "date"}, {"mp4", "gif"},
               [&](const ExportOptions& options, const QString& path) {
                   document.changeView([&](ViewSettings& view) { view.date = options.date; });
                   recordVideo(document, viewport, path,
                               {{options.width, options.height},
                                options.interval / Recording::framesPerSecond,
                                qRound(options.seconds * Recording::framesPerSecond)});
               });
}

} // namespace orrery
