#include "ui/stage/sound_analysis.h"

#include "ui/stage/spectrogram.h"

#include <QAudioDecoder>
#include <QFileInfo>
#include <QTimer>
#include <QUrl>

#include <cmath>

namespace orrery {
namespace {

constexpr int longestSoundHours = 3;
/// Qt 6.4's decoder reports no error for a file that it cannot open. It only stays silent.
constexpr std::chrono::seconds decoderPatience(2);

void loadMediaBackend() {
#ifdef Q_OS_LINUX
    // Qt 6.4 prefers GStreamer, which decodes nothing without further packages. FFmpeg comes with Qt Multimedia.
    if (qEnvironmentVariableIsEmpty("QT_MEDIA_BACKEND"))
        qputenv("QT_MEDIA_BACKEND", "ffmpeg");
#endif
    // The backend belongs to the thread that first uses it, which must outlive it.
    const QAudioDecoder firstUse;
}

} // namespace

SoundAnalysis::SoundAnalysis(QString path, std::function<void()> onFirstSound,
                             std::function<void(const QString&)> onFailure)
    : m_path(std::move(path)), m_onFirstSound(std::move(onFirstSound)), m_onFailure(std::move(onFailure)) {
    QTimer::singleShot(0, this, [this] {
        if (const QFileInfo file(m_path); !file.isFile() || !file.isReadable())
            return reportFailure(tr("The file is missing or cannot be opened."));
        loadMediaBackend();
        start();
    });
}

SoundAnalysis::~SoundAnalysis() {
    quit();
    wait();
}

StageSignal SoundAnalysis::spectrumAt(double seconds) const {
    const std::lock_guard lock(m_mutex);
    if (!m_spectrogram)
        return {};
    return m_spectrogram->at(m_isComplete ? std::fmod(seconds, m_spectrogram->duration()) : seconds);
}

void SoundAnalysis::run() {
    const auto duration = [this] { return m_spectrogram ? m_spectrogram->duration() : 0; };
    const auto isTooLong = [&] { return duration() > longestSoundHours * 3600; };
    const auto stop = [this] { quit(); };

    QAudioDecoder decoder;
    QTimer silence;
    connect(&silence, &QTimer::timeout, stop);
    connect(&decoder, &QAudioDecoder::finished, stop);
    connect(&decoder, qOverload<QAudioDecoder::Error>(&QAudioDecoder::error), stop);
    connect(&decoder, &QAudioDecoder::bufferReady, &silence, [&] {
        analyse(decoder.read());
        silence.start();
        if (isTooLong())
            stop();
    });
    decoder.setSource(QUrl::fromLocalFile(m_path));
    decoder.start();
    silence.start(decoderPatience);
    exec();

    if (isTooLong())
        return reportFailure(tr("It is longer than %1 hours.").arg(longestSoundHours));
    if (duration() == 0)
        return reportFailure(tr("It is not a sound file that can be decoded."));
    const std::lock_guard lock(m_mutex);
    m_isComplete = true;
}

void SoundAnalysis::analyse(const QAudioBuffer& buffer) {
    if (!buffer.isValid())
        return;
    const QAudioFormat format = buffer.format();
    const std::lock_guard lock(m_mutex);
    if (!m_spectrogram) {
        m_spectrogram = std::make_unique<Spectrogram>(format.sampleRate());
        QMetaObject::invokeMethod(this, m_onFirstSound, Qt::QueuedConnection);
    }
    const char* sample = buffer.constData<char>();
    for (qsizetype frame = 0, frames = buffer.frameCount(); frame < frames; ++frame) {
        float sum = 0;
        for (int channel = 0; channel < format.channelCount(); ++channel, sample += format.bytesPerSample())
            sum += format.normalizedSampleValue(sample);
        m_spectrogram->add(sum / float(format.channelCount()));
    }
}

void SoundAnalysis::reportFailure(const QString& reason) {
    // A copy of the callback, which may destroy this.
    const auto report = [onFailure = m_onFailure, reason] { onFailure(reason); };
    QMetaObject::invokeMethod(this, report, Qt::QueuedConnection);
}

} // namespace orrery
