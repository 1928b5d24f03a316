#pragma once

#include "ui/stage/stage_signal.h"

#include <QCoreApplication>
#include <QThread>

#include <functional>
#include <memory>
#include <mutex>

class QAudioBuffer;

namespace orrery {

class Spectrogram;

/// Decodes a sound file into its spectrogram. It has its own thread, because the decoder hands over one short buffer
/// for each turn of the event loop, and a window that draws slowly would fall behind the music.
class SoundAnalysis : public QThread {
    Q_DECLARE_TR_FUNCTIONS(SoundAnalysis)

public:
    /// The callbacks come later, in the creator's thread, and never once this is destroyed.
    SoundAnalysis(QString path, std::function<void()> onFirstSound, std::function<void(const QString&)> onFailure);
    ~SoundAnalysis() override;

    /// Silence where the decoder has not yet been. Once it has finished, time wraps at the end of the sound.
    StageSignal spectrumAt(double seconds) const;

private:
    void run() override;
    void analyse(const QAudioBuffer& buffer);
    void reportFailure(const QString& reason);

    const QString m_path;
    const std::function<void()> m_onFirstSound;
    const std::function<void(const QString&)> m_onFailure;

    mutable std::mutex m_mutex;
    std::unique_ptr<Spectrogram> m_spectrogram;
    bool m_isComplete = false;
};

} // namespace orrery
