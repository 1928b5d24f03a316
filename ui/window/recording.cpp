#include "ui/window/recording.h"

#include "ui/window/exports.h"

#include <QFileInfo>
#include <QProcess>
#include <QProgressDialog>
#include <QStandardPaths>
#include <QTemporaryDir>

namespace orrery {
namespace {

/// Where frames go. It is polled, so that the window never waits, and any method may throw.
class FrameSink {
public:
    virtual ~FrameSink() = default;
    virtual void add(const QImage& frame) = 0;
    /// Whether it has dealt with all that it was given.
    virtual bool isIdle() = 0;
    /// Whether all is written. It is called until it is.
    virtual bool finish() { return true; }
};

/// Throws what the work threw.
bool hasEnded(std::future<void>& work) {
    if (work.valid() && work.wait_for(std::chrono::seconds(0)) == std::future_status::ready)
        work.get();
    return !work.valid();
}

class NumberedFrames : public FrameSink {
public:
    NumberedFrames(QString stem, int count) : m_stem(std::move(stem)) {
        for (int frame = 0; frame < count; ++frame)
            if (QFileInfo::exists(pathOf(frame)))
                throw Error(
                    Ui::tr("%1 exists already. Choose another name for the frames.").arg(pathOf(frame)).toStdString());
    }

    void add(const QImage& frame) override {
        m_saving = std::async(std::launch::async, saveImage, frame, pathOf(m_added++));
    }
    bool isIdle() override { return hasEnded(m_saving); }

private:
    QString pathOf(int frame) const { return m_stem + QString("%1.png").arg(frame, 4, 10, QChar(u'0')); }

    QString m_stem;
    int m_added = 0;
    std::future<void> m_saving;
};

class Video : public FrameSink {
public:
    Video(QString path, QSize pixels) : m_path(std::move(path)) {
        const QString program = QStandardPaths::findExecutable("ffmpeg");
        if (program.isEmpty())
            throw Error(
                Ui::tr("A video needs the program ffmpeg. Install it, or export numbered frames.").toStdString());
        const OutputFile probe(m_path.toStdString()); // a folder that cannot be written is refused before the work

        // A palette for each frame of a GIF keeps memory bounded. Players of MP4 want an even size, and guess the
        // colours' standard from the size unless the file names it. The frames are sRGB.
        const char* format = m_path.endsWith(u".gif", Qt::CaseInsensitive)
                                 ? "-vf split[a][b];[a]palettegen=stats_mode=single[p];[b][p]paletteuse=new=1 -f gif"
                                 : "-vf pad=ceil(iw/2)*2:ceil(ih/2)*2,scale=out_color_matrix=bt709:out_range=tv "
                                   "-pix_fmt yuv420p -colorspace bt709 -color_primaries bt709 -color_trc iec61966-2-1 "
                                   "-color_range tv -movflags +faststart -f mp4";
        const QString options = QString("-v error -f rawvideo -pix_fmt rgba -s %1x%2 -r %3 -i - %4")
                                    .arg(pixels.width())
                                    .arg(pixels.height())
                                    .arg(Recording::framesPerSecond)
                                    .arg(format);
        m_encoder.start(program, options.split(u' ') << m_folder.filePath("video"));
    }

    ~Video() override {
        m_encoder.kill();
        m_encoder.waitForFinished();
    }

    void add(const QImage& frame) override {
        const QImage bytes = frame.convertToFormat(QImage::Format_RGBX8888);
        m_encoder.write(reinterpret_cast<const char*>(bytes.constBits()), bytes.sizeInBytes());
    }

    bool isIdle() override {
        if (m_encoder.state() != QProcess::NotRunning)
            return m_encoder.bytesToWrite() == 0;
        if (!m_closed || m_encoder.exitStatus() != QProcess::NormalExit || m_encoder.exitCode() != 0)
            throw Error(Ui::tr("ffmpeg could not make the video. %1")
                            .arg(QString::fromUtf8(m_encoder.readAllStandardError().left(500)))
                            .toStdString(),
                        Error::Cause::outside);
        return true;
    }

    bool finish() override {
        if (!std::exchange(m_closed, true))
            m_encoder.closeWriteChannel();
        if (m_encoder.state() != QProcess::NotRunning)
            return false;
        if (!std::exchange(m_encoded, true))
            m_copying = std::async(std::launch::async, [from = m_folder.filePath("video").toStdString(),
                                                        to = m_path.toStdString()] { writeFile(to, readFile(from)); });
        return hasEnded(m_copying);
    }

private:
    QString m_path;
    QTemporaryDir m_folder;
    QProcess m_encoder;
    std::future<void> m_copying;
    bool m_closed = false, m_encoded = false;
};

/// Takes the run from frame to frame, and deletes itself at the end.
class Recorder : public QProgressDialog {
public:
    Recorder(Document& document, Viewport& viewport, const Recording& recording, std::unique_ptr<FrameSink> sink,
             QString saved)
        : QProgressDialog(Ui::tr("Recording"), Ui::tr("Cancel"), 0, recording.count + 1, &viewport),
          m_document(document), m_viewport(viewport), m_recording(recording), m_sink(std::move(sink)),
          m_saved(std::move(saved)) {
        setObjectName("recorder");
        setMinimumDuration(0);
        document.playback().setPlaying(false);
        connect(&m_tick, &QTimer::timeout, this, [this] {
            try {
                if (!wasCanceled() && carryOn())
                    return;
            } catch (const Error& error) {
                emit m_document.failed(qs(error.what()));
            }
            m_tick.stop();
            deleteLater();
        });
        m_tick.start(5);
    }

private:
    /// False once it is done.
    bool carryOn() {
        if (!m_sink->isIdle())
            return true;
        if (m_frame == m_recording.count) {
            if (!m_sink->finish())
                return true;
            emit m_document.notice(Ui::tr("Saved %1.").arg(m_saved));
            return false;
        }
        if (!m_document.playback().isSettled() || m_viewport.director().isLoading())
            return true;
        if (m_frame == 0)
            m_start = m_document.snapshot()->time;
        if (m_document.snapshot()->time != timeOfFrame())
            throw Error(
                Ui::tr("The recording was stopped, because the run did not reach its next frame.").toStdString());

        m_sink->add(m_viewport.picture(m_recording.pixels));
        setValue(++m_frame);
        if (m_frame < m_recording.count)
            m_document.playback().seek(timeOfFrame(), Playback::Seek::inOneStride);
        return true;
    }

    double timeOfFrame() const { return m_start + m_frame * m_recording.interval; }

    Document& m_document;
    Viewport& m_viewport;
    Recording m_recording;
    std::unique_ptr<FrameSink> m_sink;
    QString m_saved;
    QTimer m_tick;
    int m_frame = 0;
    double m_start = 0;
};

} // namespace

void recordFrames(Document& document, Viewport& viewport, const QString& stem, const Recording& recording) {
    new Recorder(document, viewport, recording, std::make_unique<NumberedFrames>(stem, recording.count),
                 stem + "*.png");
}

void recordVideo(Document& document, Viewport& viewport, const QString& path, const Recording& recording) {
    new Recorder(document, viewport, recording, std::make_unique<Video>(path, recording.pixels), path);
}

} // namespace orrery
