#include "ui/stage/music.h"

#include "ui/stage/spectrogram.h"

#include <QAudioDecoder>
#include <QAudioDevice>
#include <QAudioOutput>
#include <QFileInfo>
#include <QMediaDevices>
#include <QMediaPlayer>
#include <QUrl>

#include <cmath>

namespace orrery {
namespace {

constexpr int longestMusicHours = 3;

/// Qt 6.4 prefers GStreamer, which decodes nothing without further packages. FFmpeg comes with Qt Multimedia.
void preferFfmpegBackend() {
    if (qEnvironmentVariableIsEmpty("QT_MEDIA_BACKEND"))
        qputenv("QT_MEDIA_BACKEND", "ffmpeg");
}

} // namespace

Music::Music(std::function<void(const QString&)> onError, QObject* parent)
    : QObject(parent), m_onError(std::move(onError)) {}

Music::~Music() {
    open({});
}

void Music::open(const QString& path) {
    if (m_file) {
        // The decoder may be in the middle of the signal that led here.
        for (QObject* source : m_file->children())
            source->disconnect(m_file);
        QCoreApplication::removePostedEvents(m_file, QEvent::MetaCall);
        if (m_player)
            m_player->stop();
        m_file->deleteLater();
    }
    m_file = m_decoder = nullptr;
    m_player = nullptr;
    m_spectrogram.reset();
    m_isDecoded = false;
    m_path = path;
    if (path.isEmpty())
        return;
    m_file = new QObject(this);
    QMetaObject::invokeMethod(
        m_file, [this] { startDecoder(); }, Qt::QueuedConnection);
}

void Music::setPlaying(bool playing) {
    if (playing == m_isPlaying)
        return;
    setPosition(position());
    m_isPlaying = playing;
    if (m_player)
        playing ? m_player->play() : m_player->pause();
}

StageSignal Music::spectrum() const {
    if (!m_spectrogram)
        return {};
    return m_spectrogram->at(m_isDecoded ? std::fmod(position(), m_spectrogram->duration()) : position());
}

void Music::startDecoder() {
    if (const QFileInfo file(m_path); !file.isFile() || !file.isReadable())
        return fail(tr("The file is missing or cannot be opened."));
    preferFfmpegBackend();
    m_decoder = new QAudioDecoder(m_file);
    const auto refuse = [this] { fail(tr("It is not a sound file that can be decoded.")); };
    if (!m_decoder->isSupported())
        return refuse();
    connect(
        m_decoder, &QAudioDecoder::bufferReady, m_file, [this] { takeDecodedSamples(); }, Qt::QueuedConnection);
    connect(
        m_decoder, &QAudioDecoder::finished, m_file, [this] { finishDecoding(); }, Qt::QueuedConnection);
    connect(m_decoder, qOverload<QAudioDecoder::Error>(&QAudioDecoder::error), m_file, refuse, Qt::QueuedConnection);
    m_decoder->setSource(QUrl::fromLocalFile(QFileInfo(m_path).absoluteFilePath()));
    m_decoder->start();
}

void Music::takeDecodedSamples() {
    const QAudioBuffer buffer = m_decoder->read();
    if (!buffer.isValid())
        return;
    const QAudioFormat format = buffer.format();
    if (!m_spectrogram) {
        m_spectrogram = std::make_unique<Spectrogram>(format.sampleRate());
        setPosition(0);
        startPlayer();
    }
    const char* sample = buffer.constData<char>();
    for (qsizetype frame = 0; frame < buffer.frameCount(); ++frame) {
        float sum = 0;
        for (int channel = 0; channel < format.channelCount(); ++channel, sample += format.bytesPerSample())
            sum += format.normalizedSampleValue(sample);
        m_spectrogram->add(sum / float(format.channelCount()));
    }
    if (m_spectrogram->duration() > longestMusicHours * 3600)
        fail(tr("It is longer than %1 hours.").arg(longestMusicHours));
}

void Music::finishDecoding() {
    if (!m_spectrogram || m_spectrogram->duration() == 0)
        return fail(tr("It is not a sound file that can be decoded."));
    m_isDecoded = true;
}

void Music::startPlayer() {
    if (QMediaDevices::defaultAudioOutput().isNull())
        return;
    m_player = new QMediaPlayer(m_file);
    m_player->setAudioOutput(new QAudioOutput(m_player));
    m_player->setLoops(QMediaPlayer::Infinite);
    // The player tells its place only now and then; the clock fills the gaps.
    connect(m_player, &QMediaPlayer::positionChanged, m_file, [this](qint64 ms) { setPosition(double(ms) / 1000); });
    m_player->setSource(m_decoder->source());
    if (m_isPlaying)
        m_player->play();
}

void Music::fail(const QString& reason) {
    const QString message = tr("Cannot play %1. %2").arg(m_path, reason);
    open({});
    m_onError(message);
}

double Music::position() const {
    return m_positionAtClockStart + (m_isPlaying ? double(m_clock.elapsed()) / 1000 : 0);
}

void Music::setPosition(double seconds) {
    m_positionAtClockStart = seconds;
    m_clock.start();
}

} // namespace orrery
