#include "ui/stage/spectrogram.h"

#include <algorithm>
#include <bit>
#include <cmath>
#include <numbers>

namespace orrery {
namespace {

constexpr int spectraPerSecond = 50;
constexpr double lowestTone = 45, highestTone = 14'000; // Hz
constexpr float quietestDecibels = -48, loudestDecibels = -9;
/// A level jumps up with a beat and sinks by this factor for each spectrum, so that a slow display sees every beat.
constexpr float levelRelease = 0.9f;

double bandEdge(std::size_t band) {
    return lowestTone * std::pow(highestTone / lowestTone, double(band) / StageSignal().size());
}

} // namespace

Spectrogram::Spectrogram(int sampleRate)
    : m_sampleRate(sampleRate), m_hop(std::max(1, sampleRate / spectraPerSecond)), m_taper(std::bit_ceil(4 * m_hop)),
      m_window(m_taper.size() / 2) {
    // A Hann window, scaled so that a tone's bin holds its amplitude.
    const double size = double(m_taper.size());
    for (std::size_t i = 0; i < m_taper.size(); ++i)
        m_taper[i] = float((1 - std::cos(2 * std::numbers::pi * double(i) / size)) * 2 / size);
    m_fft.SetFlag(Eigen::FFT<float>::HalfSpectrum);
}

void Spectrogram::add(float sample) {
    m_window.push_back(std::isfinite(sample) ? std::clamp(sample, -1.0f, 1.0f) : 0);
    if (m_window.size() < m_taper.size())
        return;
    analyseWindow();
    m_window.erase(m_window.begin(), m_window.begin() + std::ptrdiff_t(m_hop));
}

double Spectrogram::duration() const {
    return double(m_spectra.size() * m_hop) / m_sampleRate;
}

StageSignal Spectrogram::at(double seconds) const {
    const double index = seconds * m_sampleRate / double(m_hop);
    return index >= 0 && index < double(m_spectra.size()) ? m_spectra[std::size_t(index)] : StageSignal{};
}

void Spectrogram::analyseWindow() {
    std::vector<float> tapered(m_window.size());
    std::ranges::transform(m_window, m_taper, tapered.begin(), std::multiplies());
    std::vector<std::complex<float>> bins;
    m_fft.fwd(bins, tapered);

    const auto firstBin = [&](std::size_t band) {
        return std::min(bins.size(), std::size_t(std::ceil(bandEdge(band) * double(tapered.size()) / m_sampleRate)));
    };
    StageSignal levels = m_spectra.empty() ? StageSignal{} : m_spectra.back();
    for (std::size_t band = 0; band < levels.size(); ++band) {
        float power = 1e-12f;
        for (std::size_t bin = firstBin(band), end = firstBin(band + 1); bin < end; ++bin)
            power += std::norm(bins[bin]);
        const float level = (10 * std::log10(power) - quietestDecibels) / (loudestDecibels - quietestDecibels);
        levels[band] = std::clamp(level, levels[band] * levelRelease, 1.0f);
    }
    m_spectra.push_back(levels);
}

} // namespace orrery
