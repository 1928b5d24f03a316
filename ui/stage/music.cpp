#include "ui/stage/music.h"

#include "ui/stage/sound_analysis.h"

#include <QAudioDevice>
#include <QAudioOutput>
#include <QFileInfo>
#include <QMediaDevices>
#include <QMediaPlayer>
#include <QUrl>

namespace orrery {

Music::Music(std::function<void(const QString&)> onError, QObject* parent)
    : QObject(parent), m_onError(std::move(onError)) {}

Music::~Music() {
    open({});
}

void Music::open(const QString& path) {
    m_player.reset();
    m_analysis.reset();
    setPosition(0);
    if (path.isEmpty())
        return;
    const QString absolutePath = QFileInfo(path).absoluteFilePath();
    const auto fail = [this, path](const QString& reason) {
        open({});
        m_onError(tr("Cannot play %1. %2").arg(path, reason));
    };
    m_analysis = std::make_unique<SoundAnalysis>(
        absolutePath, [=, this] { startPlayer(absolutePath); }, fail);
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
    return m_analysis ? m_analysis->spectrumAt(position()) : StageSignal{};
}

void Music::startPlayer(const QString& path) {
    setPosition(0);
    if (QMediaDevices::defaultAudioOutput().isNull())
        return;
    m_player = std::make_unique<QMediaPlayer>();
    m_player->setAudioOutput(new QAudioOutput(m_player.get()));
    // Qt 6.4's FFmpeg player cannot loop, and loses its place if it is played again, so each round has a new one.
    const auto repeatAtEnd = [this, path](QMediaPlayer::MediaStatus status) {
        if (status == QMediaPlayer::EndOfMedia) {
            m_player->disconnect(this);
            m_player->setParent(this);
            m_player.release()->deleteLater();
            startPlayer(path);
        }
    };
    connect(m_player.get(), &QMediaPlayer::mediaStatusChanged, this, repeatAtEnd);
    // The player tells its place only now and then; the clock fills the gaps.
    connect(m_player.get(), &QMediaPlayer::positionChanged, this,
            [this](qint64 ms) { setPosition(double(ms) / 1000); });
    m_player->setSource(QUrl::fromLocalFile(path));
    if (m_isPlaying)
        m_player->play();
}

double Music::position() const {
    return m_positionAtClockStart + (m_isPlaying ? double(m_clock.elapsed()) / 1000 : 0);
}

void Music::setPosition(double seconds) {
    m_positionAtClockStart = seconds;
    m_clock.start();
}

} // namespace orrery
