#include "tests/stage/offscreen_stage.h"
#include "tests/stage/scratch_folder.h"
#include "tests/support/catch.h"
#include "ui/stage/music.h"
#include "ui/stage/stage_rings.h"

#include <QDeadlineTimer>
#include <QThread>

#include <list>

using namespace orrery;

namespace {

/// A stereo WAV file with the given tones one after another, each for 0.4 s.
QByteArray waveOfTones(std::initializer_list<double> frequencies) {
    constexpr int rate = 44100;
    QByteArray samples;
    for (const double frequency : frequencies)
        for (int i = 0; i < rate * 2 / 5; ++i)
            samples += bytesOf(qint16(16000 * std::sin(2 * pi * frequency * i / rate))).repeated(2);
    return "RIFF" + bytesOf(int(36 + samples.size())) + "WAVEfmt " +
           bytesOf(16, qint16(1), qint16(2), rate, 4 * rate, qint16(4), qint16(16)) + "data" +
           bytesOf(int(samples.size())) + samples;
}

bool comesTrue(const std::function<bool()>& condition) {
    for (const QDeadlineTimer patience(30'000); !condition(); QThread::msleep(1)) {
        if (patience.hasExpired())
            return false;
        QCoreApplication::processEvents();
    }
    return true;
}

StageSignal spectrumOfTone(double frequency) {
    const ScratchFolder folder;
    Music music([](const QString& message) { FAIL_CHECK(message.toStdString()); });
    music.open(folder.write("tone.wav", waveOfTones({frequency})));
    REQUIRE(comesTrue([&] { return std::ranges::max(music.spectrum()) > 0; }));
    return music.spectrum();
}

/// How much redder a signal makes a ring than silence does.
int reddening(OffscreenStage& stage, const StageSignal& signal, int ring) {
    const Vec3 crest(ring * StageRings::spacing, 0, 0);
    StageView view = stageViewFrom(crest + Vec3(0, 0, 0.7), crest, {64, 64});
    const auto redness = [&] {
        const QRgb mean = stage.picture(view).scaled(1, 1, Qt::IgnoreAspectRatio, Qt::SmoothTransformation).pixel(0, 0);
        return qRed(mean) - qBlue(mean);
    };
    const int silent = redness();
    view.signal = signal;
    return redness() - silent;
}

} // namespace

TEST_CASE("A low and a high tone move different rings") {
    OffscreenStage stage;
    const StageSignal low = spectrumOfTone(130), high = spectrumOfTone(9000);
    CHECK(reddening(stage, low, 2) > 30);
    CHECK(reddening(stage, low, 4) < 3);
    CHECK(reddening(stage, high, 2) < 3);
    CHECK(reddening(stage, high, 4) > 30);
}

TEST_CASE("The spectrum follows the music, loops, and ends when the file is closed") {
    const ScratchFolder folder;
    Music music([](const QString& message) { FAIL_CHECK(message.toStdString()); });
    music.open(folder.write("replaced.wav", "never decoded"));
    music.open(folder.write("tones.wav", waveOfTones({130, 9000})));
    music.setPlaying(true);
    for (const int band : {2, 14, 2, 14})
        REQUIRE(comesTrue([&] {
            const StageSignal spectrum = music.spectrum();
            return spectrum[band] > 0.8 && spectrum[16 - band] < 0.5;
        }));
    music.open({});
    CHECK(music.spectrum() == StageSignal{});
}

TEST_CASE("A file that cannot be decoded gets a message that names it") {
    const ScratchFolder folder;
    const QString paths[] = {folder.write("text.mp3", "These are words, not music."), folder.write("empty.wav", ""),
                             folder.write("no-samples.wav", waveOfTones({})), folder.filePath("missing.ogg")};
    QStringList messages;
    std::list<Music> attempts;
    for (const QString& path : paths)
        attempts.emplace_back([&](const QString& message) { messages += message; }).open(path);
    REQUIRE(comesTrue([&] { return messages.size() == std::ssize(paths); }));
    for (const QString& path : paths)
        CHECK(messages.filter(path).size() == 1);
    for (const Music& music : attempts)
        CHECK(music.spectrum() == StageSignal{});
}
