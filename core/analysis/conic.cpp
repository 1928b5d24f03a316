#include "core/analysis/conic.h"

#include "core/orbits/kepler.h"

namespace orrery {
namespace {

double wrapped(double degrees, double from = 0) {
    const double angle = degrees - 360 * std::floor((degrees - from) / 360);
    return angle > from + 360 - 1e-9 ? from : angle;
}

} // namespace

std::vector<Vec3> osculatingPath(const Motion& relative, double mu) {
    const Orbit orbit = orbitOf(relative, mu);
    const double p = *orbit.q * (1 + orbit.e);
    if (!std::isnormal(p))
        return {};
    const double reach =
        orbit.e < 1 ? pi : std::acos(std::clamp((p / (4 * relative.position.norm()) - 1) / orbit.e, -1.0, 1.0));
    const Mat3 frame = orbitFrame(orbit);
    std::vector<Vec3> path;
    for (int k = -120; k <= 120; ++k) {
        const double even = k / 120.0, f = reach * std::lerp(even, std::sin(even * pi / 2), std::min(1.0, orbit.e));
        path.emplace_back(p / (1 + orbit.e * std::cos(f)) * (frame * Vec3(std::cos(f), std::sin(f), 0)));
    }
    return path;
}

std::optional<Apsides> apsidesOf(const Motion& relative, double mu) {
    const Orbit orbit = orbitOf(relative, mu);
    if (!std::isnormal(*orbit.q))
        return std::nullopt;
    const Vec3 toward = orbitFrame(orbit).col(0);
    if (orbit.e >= 1)
        return Apsides{*orbit.q * toward};
    return Apsides{*orbit.q * toward, -*orbit.a * (1 + orbit.e) * toward, -2 * *orbit.a * orbit.e * toward};
}

std::vector<Sector> equalTimeSectors(const Motion& relative, double mu, int count) {
    const Orbit orbit = withFreeAngles(timedOrbitOf(relative, mu, 0), {});
    if (!orbit.period || !std::isnormal(*orbit.q))
        return {};
    const Mat3 frame = orbitFrame(orbit);
    const double a = *orbit.a, e = orbit.e, b = a * std::sqrt(1 - e * e);
    const Motion periapsis = motionOn({.a = a, .e = e}, mu);
    const auto eccentricAnomalyAt = [&](int k) {
        const Vec3 at = keplerDrift(periapsis, mu, *orbit.period * k / count).position;
        return k == count ? 2 * pi : wrapped(std::atan2(at.y() / b, at.x() / a + e) / degree) * degree;
    };
    std::vector<Sector> sectors(count);
    for (int k = 0; k < count; ++k) {
        constexpr int pieces = 400, drawnEvery = 10;
        const double from = eccentricAnomalyAt(k), to = eccentricAnomalyAt(k + 1);
        Vec3 last = Vec3::Zero();
        for (int piece = 0; piece <= pieces; ++piece) {
            const double anomaly = std::lerp(from, to, static_cast<double>(piece) / pieces);
            const Vec3 point(a * (std::cos(anomaly) - e), b * std::sin(anomaly), 0);
            sectors[k].area += last.cross(point).z() / 2;
            last = point;
            if (piece % drawnEvery == 0)
                sectors[k].arc.emplace_back(frame * point);
        }
        sectors[k].holdsBody = static_cast<int>(wrapped(*orbit.meanAnomaly) / 360 * count) == k;
    }
    return sectors;
}

Orbit withFreeAngles(Orbit orbit, const OrbitAngles& wanted) {
    constexpr double none = 1e-8; // what round-off leaves of a zero, for a low orbit far from the origin
    if (std::sin(orbit.i * degree) < none) {
        orbit.peri = wrapped(orbit.peri + (orbit.i < 90 ? 1 : -1) * (orbit.node - wanted.node));
        orbit.node = wrapped(wanted.node);
        orbit.i = orbit.i < 90 ? 0 : 180;
    }
    if (orbit.e < none && orbit.period) {
        const double now = *orbit.periapsisTime + std::remainder(*orbit.meanAnomaly, 360) / 360 * *orbit.period;
        orbit.trueAnomaly = orbit.meanAnomaly = wrapped(*orbit.trueAnomaly + orbit.peri - wanted.peri);
        orbit.periapsisTime = now - std::remainder(*orbit.meanAnomaly, 360) / 360 * *orbit.period;
        orbit.peri = wrapped(wanted.peri);
        orbit.e = 0;
    }
    return orbit;
}

std::optional<Resonance> resonanceOf(const Orbit& inner, const Orbit& outer) {
    if (!inner.period || !outer.period || !(*outer.period > 1.01 * *inner.period))
        return std::nullopt;
    const double ratio = *outer.period / *inner.period;
    int j = std::max(1, static_cast<int>(1 / (ratio - 1)));
    if (std::abs(ratio - (j + 2.0) / (j + 1)) < std::abs(ratio - (j + 1.0) / j))
        ++j;
    const auto apse = [](const Orbit& orbit) { return orbit.node + orbit.peri; };
    const double slow = (j + 1) * (apse(outer) + *outer.meanAnomaly) - j * (apse(inner) + *inner.meanAnomaly);
    return Resonance{j, wrapped(slow - apse(inner), -90), wrapped(slow - apse(outer), -90)};
}

} // namespace orrery
