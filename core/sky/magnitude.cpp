#include "core/sky/magnitude.h"

namespace orrery {
namespace {

double polynomialIn(double x, std::initializer_list<double> risingTerms) {
    double sum = 0;
    for (auto term = std::rbegin(risingTerms); term != std::rend(risingTerms); ++term)
        sum = sum * x + *term;
    return sum;
}

/// Bowell et al. 1989.
double phaseDimming(double slope, double phase) {
    const double tangent = std::tan(phase * degree / 2);
    return -2.5 * std::log10((1 - slope) * std::exp(-3.33 * std::pow(tangent, 0.63)) +
                             slope * std::exp(-1.87 * std::pow(tangent, 1.22)));
}

/// At 1 au from both the Sun and the observer. The planets are from Mallama and Hilton 2018, without the small terms
/// for Mars's markings and Neptune's slow brightening; the Moon is from Allen's Astrophysical Quantities.
double reducedMagnitude(const Body& body, const Vec3& fromSun, const Vec3& fromObserver, double phase) {
    const std::string& name = body.name;
    const auto sineOfTilt = [&](const Vec3& from) { return body.pole.normalized().dot(from.normalized()); };
    if (name == "Moon")
        return polynomialIn(phase, {0.21, 0.026, 0, 0, 4e-9});
    if (name == "Mercury")
        return polynomialIn(phase, {-0.613, 6.3280e-2, -1.6336e-3, 3.3644e-5, -3.4265e-7, 1.6893e-9, -3.0334e-12});
    if (name == "Venus")
        return phase < 163.7 ? polynomialIn(phase, {-4.384, -1.044e-3, 3.687e-4, -2.814e-6, 8.938e-9})
                             : polynomialIn(phase, {236.05828, -2.81914, 8.39034e-3});
    if (name == "Earth")
        return polynomialIn(phase, {-3.99, -1.060e-3, 2.054e-4});
    if (name == "Mars")
        return phase <= 50 ? polynomialIn(phase, {-1.601, 2.267e-2, -1.302e-4})
                           : polynomialIn(phase, {-0.367, -2.573e-2, 3.445e-4});
    if (name == "Jupiter")
        return phase <= 12
                   ? polynomialIn(phase, {-9.395, -3.7e-4, 6.16e-4})
                   : -9.428 - 2.5 * std::log10(polynomialIn(phase / 180, {1, -1.507, -0.363, -0.062, 2.809, -1.876}));
    if (name == "Saturn") {
        if (phase > 6.5) // the globe alone, as the rings have not been measured there
            return polynomialIn(phase, {-8.94, 2.446e-4, 2.672e-4, -1.505e-6, 4.767e-9});
        const double rings = std::sqrt(std::max(0.0, sineOfTilt(fromSun) * sineOfTilt(fromObserver)));
        return -8.914 + 0.026 * phase - rings * (1.825 + 0.378 * std::exp(-2.25 * phase));
    }
    if (name == "Uranus")
        return polynomialIn(phase, {-7.110, phase > 3.1 ? 6.587e-3 : 0, phase > 3.1 ? 1.045e-4 : 0}) -
               8.4e-4 * std::asin(std::abs(sineOfTilt(fromObserver))) / degree;
    if (name == "Neptune")
        return phase > 1.9 ? polynomialIn(phase, {-7.00, 7.944e-3, 9.617e-5}) : -7.00;
    return name == "Pluto" ? -1.01 + 0.041 * phase : NAN;
}

} // namespace

double magnitudeOf(const Body& body, const Vec3& fromSun, const Vec3& fromObserver, double phase) {
    if (std::string_view(body.name) == "Sun")
        return -26.74 + 2.5 * std::log10(fromObserver.squaredNorm());
    return 2.5 * std::log10(fromSun.squaredNorm() * fromObserver.squaredNorm()) +
           (body.absoluteMagnitude != 0 ? body.absoluteMagnitude + phaseDimming(body.magnitudeSlope, phase)
                                        : reducedMagnitude(body, fromSun, fromObserver, phase));
}

} // namespace orrery
