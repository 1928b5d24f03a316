#pragma once

#include "ui/stage/stage_signal.h"

#include <unsupported/Eigen/FFT>

#include <vector>

namespace orrery {

/// The spectrum of a sound through time. It keeps no samples, so an hour takes about 11 MB.
class Spectrogram {
public:
    explicit Spectrogram(int sampleRate);

    void add(float sample);
    double duration() const;
    /// Silence outside the part that has been added.
    StageSignal at(double seconds) const;

private:
    void analyseWindow();

    int m_sampleRate;
    std::size_t m_hop;
    std::vector<float> m_taper, m_window;
    Eigen::FFT<float> m_fft;
    std::vector<StageSignal> m_spectra;
};

} // namespace orrery
