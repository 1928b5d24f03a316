#pragma once

#include "ui/stage/stage_signal.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QObject>

#include <functional>
#include <memory>

class QMediaPlayer;

namespace orrery {

class SoundAnalysis;

/// A sound file that plays in a loop, and its spectrum. Without an audio device, a clock keeps the place.
class Music : public QObject {
    Q_DECLARE_TR_FUNCTIONS(Music)

public:
    explicit Music(std::function<void(const QString&)> onError, QObject* parent = nullptr);
    ~Music() override;

    /// An empty path closes the file. Decoding, and any message, follow from the event loop.
    void open(const QString& path);
    /// Music is paused until this is called.
    void setPlaying(bool playing);
    /// At the present moment; silence while nothing is open.
    StageSignal spectrum() const;

private:
    void startPlayer(const QString& path);
    double position() const;
    void setPosition(double seconds);

    std::function<void(const QString&)> m_onError;
    std::unique_ptr<SoundAnalysis> m_analysis;
    std::unique_ptr<QMediaPlayer> m_player;
    bool m_isPlaying = false;
    double m_positionAtClockStart = 0;
    QElapsedTimer m_clock;
};

} // namespace orrery
