#pragma once

#include "ui/stage/stage_signal.h"

#include <QCoreApplication>
#include <QElapsedTimer>
#include <QObject>

#include <functional>
#include <memory>

class QAudioDecoder;
class QMediaPlayer;

namespace orrery {

class Spectrogram;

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
    void startDecoder();
    void takeDecodedSamples();
    void finishDecoding();
    void startPlayer();
    void fail(const QString& reason);
    double position() const;
    void setPosition(double seconds);

    std::function<void(const QString&)> m_onError;
    QString m_path;
    /// Parent of the decoder and the player, and receiver of their signals, so that all end with the file.
    QObject* m_file = nullptr;
    QAudioDecoder* m_decoder = nullptr;
    QMediaPlayer* m_player = nullptr;
    std::unique_ptr<Spectrogram> m_spectrogram;
    bool m_isDecoded = false, m_isPlaying = false;
    double m_positionAtClockStart = 0;
    QElapsedTimer m_clock;
};

} // namespace orrery
